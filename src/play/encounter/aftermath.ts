import { type Loot, pooled } from '#systems/gear/loot.ts';
import { bodyOf, type Combatant, type Encounter, MOST_FIGHTERS } from './encounter.ts';
import { blankEncounter } from './filing.ts';
import { rowId } from './rows.ts';

// What is left of an encounter once it has been fought.

/** One of the players' characters or machines, and not an ally of the GM's. Their wounds are kept under `from`. */
export function isMember({ side, from }: Pick<Combatant, 'side' | 'from'>): boolean {
  return side === 'party' && from !== undefined;
}

/** Those who were removed from it too. One of the party who came back is there once, as they last stood. */
export function everyoneIn({ fighters, departed = [] }: Encounter): Combatant[] {
  const all = [...fighters, ...departed.toReversed()];
  return all.filter((one) => !isMember(one) || one === all.find((first) => isMember(first) && first.from === one.from));
}

/** What these foes ordinarily carry, unless they got away. A full character's gear is for the GM to list (R149). */
export function lootOf(fighters: Combatant[]): Loot {
  return pooled(
    fighters.map(({ side, creature, gotAway }) => (side === 'opponents' && !gotAway ? creature?.loot : undefined)),
  );
}

/** A prepared copy: its foes and allies unhurt, and grouped and hidden as they were at its start. */
export function preparedCopy(encounter: Encounter, name: string): Encounter {
  const { campaign, notes, loot, absent, stage, start } = encounter;
  const lineup = stage === 'prepared' ? [] : (start?.lineup ?? []);
  const place = (one: Combatant): number => (lineup.findIndex(({ id }) => id === one.id) + 1 || Infinity) - 1;
  const kept = everyoneIn(encounter)
    .filter((one) => (!isMember(one) || one.machine) && !one.deployed)
    .toSorted((a, b) => place(a) - place(b) || 0)
    .slice(0, MOST_FIGHTERS);
  const fighters = kept.map((one): Combatant => {
    const { id, side, from, weapon, actions } = one;
    const { group, hidden, name: called } = lineup[place(one)] ?? one;
    const aboard = one.aboard !== undefined && kept.some((other) => other.id === one.aboard) ? one.aboard : undefined;
    return { id, name: called, side, from, group, hidden, aboard, weapon, actions, ...bodyOf(one), vitals: {} };
  });
  const rows = [...new Set(fighters.map(rowId))].map((id) => fighters.filter((one) => rowId(one) === id));
  for (const row of rows) if (row.length === 1) delete row[0]!.group;
  return { ...blankEncounter(campaign, name), notes, loot, absent, fighters: rows.flat() };
}
