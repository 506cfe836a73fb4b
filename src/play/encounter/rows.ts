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

function byRow<One extends Contender>(fighters: One[]): One[][] {
  const rows: One[][] = [];
  const groups = new Map<string, One[]>();
  for (const one of fighters) {
    const { group } = one.entry;
    const members = (group && groups.get(group.id)) ?? [];
    if (members.push(one) > 1) continue;
    rows.push(members);
    if (group) groups.set(group.id, members);
  }
  return rows;
}

function leadOf<One extends Contender>(members: One[]): One {
  return (members.length > 1 && members.find(canAct)) || members[0]!;
}

/** In the order given, hidden or not. For the order of play, pass them `inOrder`. */
export function rowsOf<One extends Contender>(fighters: One[]): Row<One>[] {
  return byRow(fighters).map((members) => {
    const lead = leadOf(members);
    const { entry } = lead;
    return { id: rowId(entry), name: rowName(entry), isGroup: entry.group !== undefined, members, lead };
  });
}

/** Those of the rows' leads who can act. */
export function actingLeads(fighters: Contender[]): Contender[] {
  return byRow(fighters).map(leadOf).filter(canAct);
}

/** All of the row that has this id, or a member with it. */
export function entriesWith({ fighters }: Pick<Encounter, 'fighters'>, id: string): Combatant[] {
  const one = fighters.find((entry) => entry.id === id);
  if (one && !one.group) return [one];
  const row = one ? rowId(one) : id;
  return fighters.filter((entry) => rowId(entry) === row);
}
