// JSON.parse words its errors differently in every engine, and often gives no position. This finds the place.

const SPACE = /[ \t\r\n]*/y;
const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const UNFINISHED = /^(?:-|\.|[eE][+-]?|t|tr|tru|f|fa|fal|fals|n|nu|nul|\\|\\u[\da-fA-F]{0,3})?$/;

type Expecting = 'value' | 'key' | 'colon' | 'comma';

/** Where the match that starts at `from` ends; `from` itself when there is none. */
function endOf(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : from;
}

/** Where the string that opens at `from` stops: at its closing quote, or at what breaks it. */
function stringStop(text: string, from: number): number {
  let at = from + 1;
  while (at < text.length && text[at] !== '"' && text.charCodeAt(at) >= 0x20) {
    const next = text[at] === '\\' ? endOf(ESCAPE, text, at) : at + 1;
    if (next === at) break;
    at = next;
  }
  return at;
}

function firstBadOffset(text: string): number {
  const closers: string[] = [];
  let expecting: Expecting = 'value';
  let justOpened = false;
  for (let at = endOf(SPACE, text, 0); at < text.length; at = endOf(SPACE, text, at + 1)) {
    const mark = text[at];
    const mayClose = justOpened || expecting === 'comma';
    justOpened = false;
    if (mayClose && mark === closers.at(-1)) {
      closers.pop();
      expecting = 'comma';
    } else if (expecting === 'comma') {
      if (mark !== ',' || closers.length === 0) return at;
      expecting = closers.at(-1) === '}' ? 'key' : 'value';
    } else if (expecting === 'colon') {
      if (mark !== ':') return at;
      expecting = 'value';
    } else if (mark === '"') {
      at = stringStop(text, at);
      if (text[at] !== '"') return at;
      expecting = expecting === 'key' ? 'colon' : 'comma';
    } else if (expecting === 'key') {
      return at;
    } else if (mark === '{' || mark === '[') {
      closers.push(mark === '{' ? '}' : ']');
      expecting = mark === '{' ? 'key' : 'value';
      justOpened = true;
    } else {
      const end = endOf(SCALAR, text, at);
      if (end === at) return at;
      at = end - 1;
      expecting = 'comma';
    }
  }
  return text.length;
}

function hintFor(text: string, offset: number): string {
  const mark = text.charAt(offset);
  const before = text.slice(0, offset).trimEnd().at(-1);
  if (mark === '\0') return ' If an editor saved it as UTF-16, save it again as UTF-8.';
  if (/[“”‘’']/.test(mark)) return ' JSON needs straight double quotes (").';
  if (mark === '`') return ' Remove the ``` lines that a chat app put around it.';
  if (/^(NaN|-?Infinity)/.test(text.slice(offset))) return ' NaN and Infinity are not numbers in JSON.';
  if (/[/#]/.test(mark)) return ' JSON does not allow comments.';
  if (/[\]}]/.test(mark) && before === ',') return ' Remove the comma that comes before it.';
  if (/["[{]/.test(mark) && before !== ',') return ' A comma or colon may be missing before it.';
  return '';
}

/** Why JSON.parse refused this text. `what` reads as in “the backup”. */
export function describeJsonFault(text: string, what: string): string {
  const whole = text.trimEnd();
  const offset = firstBadOffset(whole);
  const lines = whole.slice(0, offset).split(/\r\n|\r|\n/);
  if (/^\s*[{[]/.test(whole) && UNFINISHED.test(whole.slice(offset))) {
    return `The file is cut short: it stops on line ${lines.length}, before ${what} is complete. Export or copy it again.`;
  }
  const place = `line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
  return `The file is not valid JSON: it goes wrong at ${place}.${hintFor(whole, offset)}`;
}
