import type { Block, Figure, Item, Section } from '#core/blocks.ts';
import type { Character } from '#core/character/schema.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { formatCredits, oneLine } from '#core/rules/format.ts';
import { detailed, figureWords, inSentence, several } from '#sheet/model/figures.ts';
import type { Outline } from '#sheet/model/outline.ts';
import {
  blocksIn,
  figuresIn,
  isSkills,
  type Maybe,
  present,
  pullFigures,
  pullOut,
  sectionsFor,
  systemSections,
} from '#sheet/model/parts.ts';

type Subject = [subject: string, text: string];

/** What a fight needs first, from whichever blocks have it. */
const FIRST_LINES = {
  Combat: ['attack', 'defence', 'wear-armour', 'initiative', 'actions', 'movement'],
  Health: ['life-points', 'death-threshold', 'fatigue', 'regeneration'],
  Resistances: ['physical-resistance', 'mental-resistance'],
};
const NEXT_BLOCKS = ['armour', 'shield', 'weapons', 'technological', 'skills', 'traits', 'technology', 'items'];

function listed(parts: Maybe<string>[], separator = ', '): string {
  return present(parts).join(separator);
}

function figuresText(figures: Maybe<Figure>[] = []): string {
  return listed(present(figures).map(figureWords));
}

function rowText({ figures = [], keywords = [], tags = [] }: Item): string {
  return listed([
    figuresText(figures.map((figure) => ({ ...figure, label: inSentence(figure.label) }))),
    ...keywords.map(({ label }) => label),
    ...tags.map(({ text }) => inSentence(text)),
  ]);
}

/** A line for a block, or for each row of a table. */
export function blockSubjects({ id, title, look, figures = [], items = [], notes = [] }: Block): Subject[] {
  // What is fitted to something comes after what stands alone.
  const inUse = items.filter(({ idle }) => !idle).toSorted((a, b) => Number('within' in a) - Number('within' in b));
  if (id === 'characteristics') {
    return [[title, listed(figures.map(({ short, text, steps }) => `${short} ${text} (${steps?.[0]?.text})`))]];
  }
  if (look === 'table')
    return [[title, figuresText(figures)], ...inUse.map((row): Subject => [several(row), rowText(row)])];
  if (look === 'grid') {
    const [[suit], rest] = pullOut(figures, ['suit']);
    const columns = listed(items.map(({ name, figures: [first] = [] }) => `${name} ${first?.text}`));
    return [[title, listed([suit?.text, columns, figuresText(rest)], '; ')]];
  }
  const names = inUse.map((item) => several({ ...item, name: detailed(item) }));
  return [[title, listed([figuresText(figures), listed(names), ...notes], '; ')]];
}

/** Its lines say whose they are. */
function sectionSubjects({ title, blocks }: Section): Subject[] {
  return blocks.flatMap((block) =>
    blockSubjects(block).map(([subject, text]): Subject => [
      `${title}, ${block.look === 'cards' ? inSentence(subject) : subject}`,
      text,
    ]),
  );
}

/** The fields of skills make one line. */
function skillBlocks({ title, blocks }: Section): Block[] {
  const [[technological], fields] = pullOut(blocks, ['technological']);
  const [lists, others] = [fields.filter(isSkills), fields.filter((block) => !isSkills(block))];
  return present([technological, { id: 'skills', title, figures: figuresIn(lists) }, ...others]);
}

function personSubjects({ budgets }: Sheet, sections: Section[], added: Subject[]): Subject[] {
  const [[skills, gear]] = pullOut(sections, ['skills', 'gear']);
  const all = [
    ...blocksIn(sections, 'combat', 'body'),
    ...skillBlocks(skills!),
    ...blocksIn(sections, 'traits', 'gear', 'points'),
  ];
  const [[speed], blocks] = pullFigures(all, ['top-speed', 'credits', ...Object.values(FIRST_LINES).flat()]);
  const first = Object.entries(FIRST_LINES).map(([subject, ids]): Subject => {
    const figures = present(pullFigures(all, ids)[0]);
    return [
      subject,
      figuresText(figures.map((one) => (one.id === 'movement' ? { ...one, caption: `(${speed?.text})` } : one))),
    ];
  });
  const [[characteristics, ...placed], rest] = pullOut(blocks, ['characteristics', ...NEXT_BLOCKS]);
  const following = [...present(placed), ...rest].map((one) =>
    one.id === 'items' ? { ...one, title: gear!.title } : one,
  );
  return [
    ...blockSubjects(characteristics!),
    ...first,
    ...following.flatMap(blockSubjects),
    ...added,
    [budgets.credits.name, formatCredits(budgets.credits.left)],
  ];
}

/** "Mara Voss, level 1 Human Operative". */
export function headline({ name }: Character, { level, title, standalone }: Sheet): string {
  if (standalone) return `${name?.trim() || 'Unnamed'}, a ${standalone.name.toLowerCase()}`;
  return `${name?.trim() || 'Unnamed character'}, level ${level} ${title}`.trim();
}

/** What a GM needs to run the character, a line for each subject. A subject with nothing to say has no line. */
function subjectsOf({ sheet, sections: all }: Outline): Subject[] {
  const sections = sectionsFor('text', all);
  const [added = [], owned = []] = systemSections(sections).map((some) => some.flatMap(sectionSubjects));
  return [...(sheet.standalone ? [] : personSubjects(sheet, sections, added)), ...owned].filter(([, text]) => text);
}

export function statBlock(outline: Outline): string[] {
  return subjectsOf(outline).map(([subject, text]) => `${subject}: ${text}`);
}

export function statBlockText(outline: Outline): string {
  return [headline(outline.character, outline.sheet), ...statBlock(outline)].map(oneLine).join('\n');
}

/** Besides markup, this disarms what a chat would turn into a link, a mention or an emoji. */
function inMarkdown(text: string): string {
  return oneLine(text)
    .replaceAll(/[\\`*_~|<>[\]#&!]|:(?=\S)/g, '\\$&')
    .replaceAll('@', '@\u200B');
}

export function statBlockMarkdown(outline: Outline): string {
  const lines = subjectsOf(outline).map(([subject, text]) => `- **${inMarkdown(subject)}:** ${inMarkdown(text)}`);
  return [`### ${inMarkdown(headline(outline.character, outline.sheet))}`, '', ...lines].join('\n');
}
