import { LIMITS } from '#core/character/limits.ts';
import type { Character } from '#core/character/schema.ts';
import { SIZE_LIMIT } from './check-character.ts';
import { inflate } from './inflate.ts';
import { withoutPrivateNotes } from './partial-copy.ts';

// A link ends in #/shared/<version>.<data>.<length of data>. The data is JSON, deflated and in URL-safe base64.
// Deflate's checksum catches a changed letter, and the length a link that was cut.

const LINK_VERSION = 1;
const ROUTE = '#/shared/';
const CUT_SHORT = {
  unreadable: 'This link is cut short. Chat apps do that to long messages: ask for it again, or for the file or PDF.',
};
const DAMAGED = {
  unreadable:
    'This link is damaged: some of its letters have changed or been lost. Ask for it again, or for the file or PDF.',
};
const TOO_NEW = { unreadable: 'This link was made by a newer version of the app. Update the app to open it.' };
const TOO_LARGE = { unreadable: `This link holds more than ${SIZE_LIMIT}, which is the limit.` };

/** `address` is where the app is served. */
export async function linkTo(address: string, data: object): Promise<string> {
  const deflated = new Blob([JSON.stringify(data)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const text = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${address}${ROUTE}${LINK_VERSION}.${text}.${text.length}`;
}

export function linkToCharacter(address: string, character: Character): Promise<string> {
  const { portrait: _portrait, ...shared } = withoutPrivateNotes(character);
  return linkTo(address, shared);
}

/** A message without what chat and mail programs do to the links in it. No link of ours holds any of this. */
function unwrapped(message: string): string {
  // A link checker escapes the address inside its own, and may be inside another's.
  const escaped = message.replaceAll(/=\r?\n|[\s>]+/g, '').replaceAll(/%(?:25)+/g, '%');
  const plain = [...new URLSearchParams(escaped)].flat().join('&');
  // Markdown's backslashes, and the unseen marks at which a long word may break.
  return plain.replaceAll(/<wbr\/?|[\\\s\p{Cf}]/gu, '').replaceAll('\u2011', '-');
}

/** Each link in a message once, from its # on. A file's text that mentions a link has none. */
export function linksIn(text: string): string[] {
  if (/^\s*\{\s*"/.test(text)) return [];
  // Some link checkers put a star for the #.
  const found = unwrapped(text).matchAll(/[#*]\/shared\/(\d*(?:\.[\w-]*(?:\.\d+)?)?)/g);
  const links = [...new Set(Array.from(found, ([, tail]) => ROUTE + tail))].slice(0, LIMITS.listEntries);
  // A link's label is often its own beginning.
  const labels = new Set(links.toSorted().filter((link, index, sorted) => sorted[index + 1]?.startsWith(link)));
  return links.filter((link) => !labels.has(link));
}

export function holdsLink(text: string): boolean {
  return linksIn(text).length > 0;
}

async function unpackLink(link: string): Promise<Uint8Array | { unreadable: string }> {
  const [version, data, length = ''] = link.slice(ROUTE.length).split('.');
  if (data === undefined) return CUT_SHORT;
  if (Number(version) > LINK_VERSION) return TOO_NEW;
  // The message may go on with a number.
  if (!length.startsWith(String(data.length))) return String(data.length).startsWith(length) ? CUT_SHORT : DAMAGED;
  try {
    const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    return (await inflate(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)))) ?? TOO_LARGE;
  } catch {
    return DAMAGED;
  }
}

/** The files that the links from `linksIn` carry, one by one. */
export async function* unpackLinks(links: string[]): AsyncGenerator<Uint8Array | { unreadable: string }, void, void> {
  for (const link of links) {
    const file = await unpackLink(link);
    yield file;
    if (file === TOO_LARGE) return;
  }
}
