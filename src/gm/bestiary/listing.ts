import { entryName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import { wordsOf } from '#documents/search-words.ts';
import { type Creature, GRADES } from '#systems/creatures/schema.ts';
import { adjustmentOf } from '#systems/creatures/strength.ts';
import { type AdjustedStock, stockAdjustment } from '#systems/machines/fleet/strength.ts';

/** A creature, or one of our ships and robots. */
export type Foe = { creature: Creature; stock?: never } | { stock: AdjustedStock; creature?: never };

/** What either has. */
export function aboutOf({ creature, stock }: Foe): Pick<Creature, 'name' | 'level' | 'grade' | 'tags' | 'summary'> {
  return stock ?? creature;
}

export function adjustmentIn({ creature, stock }: Foe): string {
  return stock ? stockAdjustment(stock) : adjustmentOf(creature);
}

/** One on offer. */
export type Listed = Foe & {
  /** Its address within the bestiary. */
  key: string;
  /** Whose it is, in words. Left out for ours. */
  source?: string;
  pack?: HomebrewPack;
};

export interface Filter {
  text: string;
  /** Each is '' for any. */
  grade: string;
  level: string;
  kind: string;
}

export const NO_FILTER: Filter = { text: '', grade: '', level: '', kind: '' };
/** The `kind` of all that are not ours. No tag is blank, so none is this. */
export const YOURS = ' ';

/** A file's ids may hold anything, and an address may not. */
const inAddress = (id: string): string => id.replaceAll(/[^\w.-]/g, (sign) => `~${sign.charCodeAt(0)}~`);

export function keyInPack(pack: Pick<HomebrewPack, 'id'>, creature: Pick<Creature, 'id'>): string {
  return `${inAddress(pack.id)}/${inAddress(creature.id)}`;
}

export function bestiaryLink(key: string): string {
  return `/bestiary/${key}`;
}

/** The GM's own first, then by level, grade and name. */
export function inOrder(all: Listed[]): Listed[] {
  const rank = (one: Listed): number => aboutOf(one).level * GRADES.length + GRADES.indexOf(aboutOf(one).grade);
  return all.toSorted(
    (a, b) =>
      Number(!a.source) - Number(!b.source) || rank(a) - rank(b) || aboutOf(a).name.localeCompare(aboutOf(b).name),
  );
}

/** A creature's kind is its first tag. */
export function kindsOf(all: Listed[]): string[] {
  return [...new Set(all.flatMap((one) => aboutOf(one).tags?.[0] ?? []))].toSorted((a, b) => a.localeCompare(b));
}

/** What else it is found by: its sort and its weapons. */
function traitsOf(rules: Rules, { creature, stock }: Foe): (string | undefined)[] {
  if (!stock) return [creature.kind, ...creature.attacks.map(({ name, weapon }) => name ?? entryName(rules, weapon!))];
  const parts =
    'ship' in stock
      ? [stock.ship.frame, ...(stock.ship.modules ?? []).map(({ weapon }) => weapon?.id)]
      : (stock.robot.gear ?? []).map(({ id }) => id);
  return ['machine', ...parts.map((id) => id && entryName(rules, id))];
}

/** Every word typed must begin one of the creature's, as it is or without a plural's "s". Names come first. */
export function filtered(rules: Rules, all: Listed[], { text, grade, level, kind }: Filter): Listed[] {
  const wanted = wordsOf(text).map((word) => word.replace(/(?<=...)s$/u, ''));
  function has(...texts: (string | undefined)[]): boolean {
    const words = wordsOf(texts.join(' '));
    return wanted.every((start) => words.some((word) => word.startsWith(start)));
  }
  const kept = all.filter((listed) => {
    const [one, source] = [aboutOf(listed), listed.source];
    return (
      (grade === '' || one.grade === grade) &&
      (level === '' || one.level === Number(level)) &&
      (kind === '' || (kind === YOURS ? source !== undefined : one.tags?.includes(kind))) &&
      has(one.name, one.grade, one.summary, source, ...(one.tags ?? []), ...traitsOf(rules, listed))
    );
  });
  return kept.toSorted((a, b) => Number(has(aboutOf(b).name)) - Number(has(aboutOf(a).name)));
}
