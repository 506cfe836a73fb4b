import bidiFactory from 'bidi-js';

// pdfmake sets all text from the left. So whatever reads from the right is drawn word by word, and moved afterwards.

const FROM_RIGHT = /[\p{scx=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
/** Letters change shape with their neighbours, so a word stays whole, unless it is too long to wrap. */
const WORD = /(?:\S\p{M}*){1,20} *| +|\s/gu;

/** In letters: what is drawn as one, so that no line breaks between a bracket and the word inside it. */
const LONGEST_PHRASE = 30;

const bidi = bidiFactory();

/** `level` is Unicode's: 0 for plain text, odd from the right, and even for a number or the like within that. */
export interface Stretch {
  text: string;
  level: number;
}

/** A name or sentence that starts from the right goes on so, but not English that only starts with such a name. */
function directionOf(line: string): 'auto' | 'ltr' {
  const words = line.match(/[\p{L}\p{M}]+/gu) ?? [];
  return words.filter((word) => FROM_RIGHT.test(word)).length * 2 >= words.length ? 'auto' : 'ltr';
}

/** Joins the words between two spaces that run from the right, where that is short. The canvas orders what is within. */
function inPhrases(words: Stretch[]): Stretch[] {
  const phrases: Stretch[][] = [];
  for (const [index, word] of words.entries()) {
    const last = words[index - 1];
    const goesOn = last && last.level > 0 && word.level > 0 && !(last.level % 2 && last.text.endsWith(' '));
    if (goesOn) phrases.at(-1)!.push(word);
    else phrases.push([word]);
  }
  return phrases.flatMap((phrase) => {
    const text = phrase.map((word) => word.text).join('');
    return text.length > LONGEST_PHRASE ? phrase : { text, level: Math.min(...phrase.map(({ level }) => level)) };
  });
}

function stretchesOfLine(line: string): Stretch[] {
  if (!FROM_RIGHT.test(line)) return [{ text: line, level: 0 }];
  // The library reads UTF-16 units, so each pair of them is swapped for two letters of the same direction.
  const units = line.replaceAll(/[^\0-\uFFFF]/gu, (one) => (FROM_RIGHT.test(one) ? 'אא' : '**'));
  const { levels } = bidi.getEmbeddingLevels(units, directionOf(line));
  const starts = [...levels.keys()].filter((at) => levels[at] !== levels[at - 1]);
  const words = starts.flatMap((start, index) => {
    const [text, level] = [line.slice(start, starts[index + 1]), levels[start]!];
    return level === 0 ? { text, level } : Array.from(text.matchAll(WORD), ([word]) => ({ text: word, level }));
  });
  return inPhrases(words);
}

/** Plain text as it is, and between it the words that have to be moved. */
export function stretchesOf(text: string): Stretch[] {
  return text.split(/(\n)/).flatMap(stretchesOfLine);
}

/** The parts of one printed line, from left to right (Unicode's bidirectional algorithm, rule L2). */
export function inDisplayOrder<Part>(parts: Part[], levelOf: (part: Part) => number, level = 0): Part[] {
  const groups: Part[][] = [];
  for (const [index, part] of parts.entries()) {
    if (index > 0 && levelOf(part) > level && levelOf(parts[index - 1]!) > level) groups.at(-1)!.push(part);
    else groups.push([part]);
  }
  return (level % 2 ? groups.toReversed() : groups).flatMap((group) =>
    levelOf(group[0]!) > level ? inDisplayOrder(group, levelOf, level + 1) : group,
  );
}
