import { LIMITS } from '#core/character/limits.ts';
import { describeJsonFault } from './json-fault.ts';

export function decode(bytes: Uint8Array): string | { unreadable: string } {
  try {
    // Streaming holds back a letter that was cut in half, so that such a file reads as cut short.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return {
      unreadable:
        'The file is not UTF-8 text, or a PDF. If it is one of the app’s files that an editor saved as UTF-16 or ANSI, save it again as UTF-8.',
    };
  }
}

/** Drops `__proto__` keys, which the schema does not check and a later copy could turn into a prototype. */
function dropProtoKeys(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null || depth > 2 * LIMITS.nesting) return;
  Reflect.deleteProperty(value, '__proto__');
  for (const inner of Object.values(value)) dropProtoKeys(inner, depth + 1);
}

export function parseJson(text: string, what = 'it'): { data: unknown } | { unreadable: string } {
  const json = text.replace(/^\uFEFF/, '');
  if (json.trim() === '') return { unreadable: 'The file is empty.' };
  try {
    const data: unknown = JSON.parse(json);
    dropProtoKeys(data);
    return { data };
  } catch {
    return { unreadable: describeJsonFault(json, what) };
  }
}
