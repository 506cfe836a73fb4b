import { entryName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import { wordsOf } from '#documents/search-words.ts';
import { type Creature, GRADES } from '#systems/creatures/schema.ts';

/** A creature on offer. */
export interface Listed {
  /** Its address within the bestiary. */
  key: string;
  creature: Creature;
  /** Whose it is, in words. Left out for ours. */
  source?: string;
  pack?: HomebrewPack;
}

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
  const rank = ({ creature }: Listed): number => creature.level * GRADES.length + GRADES.indexOf(creature.grade);
  return all.toSorted(
    (a, b) =>
      Number(!a.source) - Number(!b.source) || rank(a) - rank(b) || a.creature.name.localeCompare(b.creature.name),
  );
}

/** A creature's kind is its first tag. */
export function kindsOf(all: Listed[]): string[] {
  return [...new Set(all.flatMap(({ creature }) => creature.tags?.[0] ?? []))].toSorted((a, b) => a.localeCompare(b));
}

/** Every word typed must begin one of the creature's, as it is or without a plural's "s". Names come first. */
export function filtered(rules: Rules, all: Listed[], { text, grade, level, kind }: Filter): Listed[] {
  const wanted = wordsOf(text).map((word) => word.replace(/(?<=...)s$/u, ''));
  function has(...texts: (string | undefined)[]): boolean {
    const words = wordsOf(texts.join(' '));
    return wanted.every((start) => words.some((word) => word.startsWith(start)));
  }
  const kept = all.filter(({ creature: one, source }) => {
    const arms = one.attacks.map(({ name, weapon }) => name ?? entryName(rules, weapon!));
    return (
      (grade === '' || one.grade === grade) &&
      (level === '' || one.level === Number(level)) &&
      (kind === '' || (kind === YOURS ? source !== undefined : one.tags?.includes(kind))) &&
      has(one.name, one.grade, one.kind, one.summary, source, ...(one.tags ?? []), ...arms)
    );
  });
  return kept.toSorted((a, b) => Number(has(b.creature.name)) - Number(has(a.creature.name)));
}
