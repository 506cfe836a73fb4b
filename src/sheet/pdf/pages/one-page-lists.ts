import type { Sheet } from '#core/engine/sheet.ts';
import { allOf, counted, formatCredits, formatNumber } from '#core/rules/format.ts';
import { dotted } from '#sheet/pdf/parts/blocks.ts';

/** What the one-page sheet only names. */
export interface NameList {
  title: string;
  note: string;
  names: string[];
  /** How many more belong here, and are never named: what is stored or switched off. */
  unnamed: number;
}

/** Things of one name are named once, with their number. */
function namesOf(things: { name: string; detail?: string; quantity?: number }[]): string[] {
  const counts = new Map<string, number>();
  for (const { name, detail, quantity = 1 } of things) {
    const text = detail ? `${name} (${detail})` : name;
    counts.set(text, (counts.get(text) ?? 0) + quantity);
  }
  return Array.from(counts, ([name, count]) => (count === 1 ? name : `${name} ×\u00A0${formatNumber(count)}`));
}

function gearList({ gear, technology, modules, machines, budgets, values }: Sheet): NameList {
  const owned = gear.filter(({ status }) => status !== 'gone');
  const fitted = [...owned.flatMap((item) => item.technology), ...technology];
  const inUse = [
    ...owned.filter(({ status }) => status === 'carried'),
    ...fitted.filter(({ state }) => state === 'active'),
  ];
  return {
    title: 'Gear',
    note: dotted([formatCredits(budgets.credits.left), counted(values.experience.total, 'experience point')]),
    names: namesOf([...inUse, ...modules.flatMap((one) => one.gear), ...machines]),
    unnamed: owned.length + fitted.length - inUse.length,
  };
}

/** Techniques, drones and whatever else a module has cards for, other than gear. */
function moduleLists({ modules, gear, technology }: Sheet): NameList[] {
  const items = new Set([...gear, ...technology, ...modules.flatMap((one) => one.gear)].map(({ name }) => name));
  const used = modules.filter(({ sections }) => sections.length > 0);
  const cards = used.flatMap(({ sections }) => sections.flatMap((section) => section.cards));
  const names = namesOf(cards.flatMap(({ name }) => (items.has(name) ? [] : { name })));
  return used.length > 0 ? [{ title: allOf(used.map(({ name }) => name)), note: '', names, unnamed: 0 }] : [];
}

export function nameListsOf(sheet: Sheet): NameList[] {
  const traits = sheet.traits.filter(({ kind }) => kind !== 'race' && kind !== 'class');
  return [{ title: 'Abilities', note: '', names: namesOf(traits), unnamed: 0 }, ...moduleLists(sheet), gearList(sheet)];
}
