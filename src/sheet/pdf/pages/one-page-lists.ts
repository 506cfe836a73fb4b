import type { Block, Item } from '#core/blocks.ts';
import { allOf, counted, formatCredits } from '#core/rules/format.ts';
import { detailed, figureWords, several } from '#sheet/model/figures.ts';
import {
  blocksIn,
  figuresIn,
  isSkills,
  itemsIn,
  present,
  pullFigures,
  pullOut,
  sectionsFor,
  systemSections,
} from '#sheet/model/parts.ts';
import type { PageContext } from '#sheet/pdf/job.ts';
import { dotted } from '#sheet/pdf/parts/layout.ts';
import { NBSP } from '#sheet/pdf/parts/wording.ts';
import { VITALS } from './combat.ts';

/** What the one-page sheet only names. */
export interface NameList {
  title: string;
  note: string;
  names: string[];
  /** How many more belong here, and are never named: what is stored or switched off. */
  unnamed: number;
}

type Thing = Pick<Item, 'name' | 'detail' | 'quantity'>;

/** Things of one name are named once, with their number. */
function namesOf(things: Thing[]): string[] {
  const counts = new Map<string, number>();
  for (const thing of things) counts.set(detailed(thing), (counts.get(detailed(thing)) ?? 0) + (thing.quantity ?? 1));
  return Array.from(counts, ([name, quantity]) => several({ name, quantity }, NBSP));
}

/** The blocks' figures, and then these things. */
function namesIn(blocks: Block[], things: Thing[]): string[] {
  return [...present(figuresIn(blocks).map(figureWords)), ...namesOf(things)];
}

function gearList({ sheet: { budgets, values }, sections }: PageContext): NameList {
  const blocks = blocksIn(sections, 'gear');
  const owned = itemsIn(blocks);
  const inUse = owned.filter(({ idle }) => !idle);
  const machines = sections.filter(({ tab }) => tab).map(({ title }) => ({ name: title }));
  return {
    title: 'Gear',
    note: dotted([formatCredits(budgets.credits.left), counted(values.experience.total, 'experience point')]),
    names: namesIn(blocks, [...inUse, ...machines]),
    unnamed: owned.length - inUse.length,
  };
}

/** Techniques, drones and whatever else has a section of its own, other than what is gear too. */
function sectionLists({ sections }: PageContext): NameList[] {
  const gear = new Set(itemsIn(blocksIn(sections, 'gear')).map(({ id }) => id));
  const used = systemSections(sections)[0].filter(({ blocks }) => blocks.length > 0);
  const blocks = used.flatMap((section) => section.blocks);
  const others = itemsIn(blocks).flatMap(({ id, name }) => (gear.has(id) ? [] : { name }));
  const names = namesIn(blocks, others);
  return used.length > 0 ? [{ title: allOf(used.map(({ title }) => title)), note: '', names, unnamed: 0 }] : [];
}

/** Traits, and whatever else a stat block has that this page does not place. */
function abilitiesList({ allSections }: PageContext): NameList {
  const brief = blocksIn(sectionsFor('text', allSections), 'traits', 'combat', 'body', 'skills', 'points');
  const [, unplaced] = pullOut(brief, ['characteristics', 'weapons', 'armour']);
  const [, blocks] = pullFigures(
    unplaced.filter((block) => !isSkills(block)),
    [...VITALS, 'top-speed', 'regeneration', 'credits'],
  );
  return { title: 'Abilities', note: '', names: namesIn(blocks, itemsIn(blocks)), unnamed: 0 };
}

export function nameListsOf(context: PageContext): NameList[] {
  return [abilitiesList(context), ...sectionLists(context), gearList(context)];
}
