import MiniSearch from 'minisearch';
import { describeEntry } from '#core/engine/describe/effects.ts';
import { rowsOf } from '#core/rules/reference-tables.ts';
import { isValueRule, type Rules } from '#core/rules/rules.ts';
import { wordsOf } from '#documents/search-words.ts';
import type { Page } from './pages.ts';

/** Best first. */
export type Search = (query: string) => Page[];

const MOST_WORDS = 12;

function textOf(rules: Rules, { summary, item, article }: Page): string {
  const effects = item && !isValueRule(item) ? describeEntry(rules, item) : [];
  const body = article ? [...Object.values(article.rules), ...rowsOf(article, rules).flat()] : [];
  return [summary, ...effects, ...body].join(' ');
}

/** Two swapped letters count as two slips. Short words and numbers must be exact, or they would match everything. */
function slipsAllowed(word: string): number | false {
  if (word.length < 4 || /\d/.test(word)) return false;
  return word.length < 5 ? 1 : 2;
}

export function searchOver(rules: Rules, pages: Page[]): Search {
  const index = new MiniSearch({
    fields: ['name', 'aliases', 'headings', 'kind', 'text'],
    tokenize: wordsOf,
    searchOptions: { boost: { name: 8, aliases: 6, headings: 4 }, prefix: true, combineWith: 'AND' },
  });
  index.addAll(
    pages.map((page, id) => ({
      id,
      name: page.name,
      aliases: page.aliases?.join(' '),
      headings: Object.keys(page.article?.rules ?? {}).join(' '),
      kind: page.section.one,
      text: textOf(rules, page),
    })),
  );
  const joined = (text: string): string => wordsOf(text).join('');
  const names = pages.map(({ name }) => joined(name));
  const aliases = pages.map((page) => (page.aliases ?? []).map(joined));

  return (query) => {
    const words = wordsOf(query).slice(0, MOST_WORDS);
    if (words.length === 0) return [];
    const find = (options: Parameters<typeof index.search>[1]): Page[] =>
      index.search(words.join(' '), options).map(({ id }) => pages[id as number]!);
    // A whole name wins however it is spaced, and a word as typed beats any guess at what was meant.
    const whole = words.join('');
    const asTyped = [
      ...pages.filter((_, n) => names[n] === whole),
      ...pages.filter((_, n) => aliases[n]!.includes(whole)),
      ...find({}),
    ];
    const found =
      asTyped.length > 0
        ? [...asTyped, ...find({ fuzzy: (word) => (slipsAllowed(word) === 2 ? 1 : false) })]
        : find({ fuzzy: slipsAllowed });
    return [...new Set(found.length > 0 ? found : find({ fuzzy: slipsAllowed, combineWith: 'OR' }))];
  };
}
