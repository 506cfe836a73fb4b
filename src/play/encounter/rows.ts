import { oneLine } from '#core/rules/format.ts';
import { canAct, type Contender } from '#play/initiative.ts';
import type { Combatant, Encounter } from './encounter.ts';

/** A group, or a fighter who is in none: whoever shares one initiative and one turn. */
export interface Row<One extends Contender = Contender> {
  /** The group's, or the lone fighter's. */
  id: string;
  name: string;
  isGroup: boolean;
  /** The fallen too. */
  members: One[];
  /** The first who can act, or else the first. Their declarations and initiative are the row's. */
  lead: One;
}

export function rowId({ id, group }: Combatant): string {
  return group?.id ?? id;
}

export function rowName({ name, group }: Combatant): string {
  return oneLine(group?.name ?? name);
}

/** In the order given, hidden or not. For the order of play, pass them `inOrder`. */
export function rowsOf<One extends Contender>(fighters: One[]): Row<One>[] {
  const rows = new Map<string, One[]>();
  for (const one of fighters) rows.set(rowId(one.entry), [...(rows.get(rowId(one.entry)) ?? []), one]);
  return [...rows].map(([id, members]) => {
    const lead = (members.length > 1 && members.find(canAct)) || members[0]!;
    return { id, name: rowName(lead.entry), isGroup: lead.entry.group !== undefined, members, lead };
  });
}

/** All of the row that has this id, or a member with it. */
export function entriesWith({ fighters }: Pick<Encounter, 'fighters'>, id: string): Combatant[] {
  const one = fighters.find((entry) => entry.id === id);
  const row = one ? rowId(one) : id;
  return fighters.filter((entry) => rowId(entry) === row);
}
