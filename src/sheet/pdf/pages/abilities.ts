import type { Content } from 'pdfmake/interfaces';
import type { Trait } from '#core/engine/sheet.ts';
import type { Kind } from '#core/rules/schema/entries.ts';
import type { PageContext } from '#sheet/pdf/job.ts';
import { dotted, heading, inPairs, present, ruled, section } from '#sheet/pdf/parts/blocks.ts';
import { described, pageOf } from '#sheet/pdf/parts/wording.ts';
import { TYPE } from '#sheet/pdf/theme.ts';

const GROUPS: [title: string, kinds: Kind[]][] = [
  ['Race and class', ['race', 'class']],
  ['Advantages and disadvantages', ['advantage', 'disadvantage']],
  ['Heritage', ['heritage']],
  ['Genetics', ['splice', 'gene']],
  ['Cybernetics', ['cybernetic']],
  ['Training', ['module', 'package', 'program']],
];
const OTHERS = 'Traits';

/** A bare trait stands with whatever granted it. */
function groupOf(trait: Trait, all: Trait[]): string {
  const own = GROUPS.find(([, kinds]) => kinds.includes(trait.kind));
  const giver = all.find(({ name, kind }) => name === trait.from && kind !== trait.kind);
  return own?.[0] ?? (giver ? groupOf(giver, []) : OTHERS);
}

/** One entry for what was taken several times with different choices, so that its summary is printed once. */
function merged(traits: Trait[]): Trait[] {
  const entries = new Map<string, Trait>();
  for (const trait of traits) {
    const key = `${trait.id} ${trait.from}`;
    const earlier = entries.get(key);
    const detail = present([earlier?.detail, trait.detail]).join('; ');
    entries.set(key, { ...trait, detail, effects: [...(earlier?.effects ?? []), ...trait.effects] });
  }
  return [...entries.values()];
}

function entry(trait: Trait): Content {
  const source = dotted([
    trait.kind === 'disadvantage' && 'Disadvantage',
    trait.from && `From ${trait.from}`,
    pageOf(trait),
  ]);
  const title = [
    { text: trait.name, ...TYPE.name },
    { text: trait.detail ? `  ${trait.detail}` : '' },
    { text: `   ${source}`, ...TYPE.small, fontSize: 6.5 },
  ];
  return { stack: [{ text: title }, ...described(trait)] };
}

export function abilitiesPage({ sheet: { traits }, width }: PageContext): Content[] {
  return [...GROUPS.map(([title]) => title), OTHERS].flatMap((title) => {
    const entries = merged(traits.filter((trait) => groupOf(trait, traits) === title)).map(entry);
    const rows = inPairs(width, entries).map((row, index, all): Content =>
      index < all.length - 1 ? ruled(width, row) : { stack: [row], margin: [0, 2.5, 0, 0] },
    );
    return section(heading(title, width), rows);
  });
}
