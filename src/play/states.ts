import type { Knacks, Line } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { listOf } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { StateRow } from '#core/rules/schema/states.ts';
import type { Condition, Vitals } from './vitals.ts';
import { remembered } from '#core/rules/remembered.ts';

const rowsUnder = remembered(({ tables }: Rules) => new Map(tables.states.map((row) => [row.id, row])));

export function stateRow(rules: Rules, id: string | undefined): StateRow | undefined {
  return id === undefined ? undefined : rowsUnder(rules).get(id);
}

/** Whatever knocks out or stuns has the row of that name. */
export function rowIdOf({ row, state }: Condition): string | undefined {
  return row ?? state;
}

/** The rows that these conditions bring to every roll. */
export function lastingRows(conditions: Condition[] = []): (string | undefined)[] {
  return conditions.filter(({ against }) => !against).map(rowIdOf);
}

/** The condition of being in a row of the table of states. `more` may rename it, time it or say why. */
export function inState(rules: Rules, id: string, more: Partial<Condition> = {}): Condition {
  const { name, helpless, rounds, endedBy } = stateRow(rules, id)!;
  return {
    kind: id,
    row: id,
    name,
    ...(helpless && { state: helpless }),
    ...(rounds && { rounds }),
    ...(endedBy && { endedBy }),
    ...more,
  };
}

/**
 * The one way in which conditions are brought on. Penalties add up, but nobody is prone twice, and of two fires
 * the fiercer burns on.
 */
export function inflict(draft: Vitals, ...conditions: Condition[]): void {
  for (const condition of conditions) {
    const { amount, rounds, kind, row, weapon, fire, cause } = condition;
    const held = draft.conditions?.filter(({ endedBy }) => !endedBy || endedBy !== cause) ?? [];
    const same = held.find(
      (one) => !one.rounds && one.kind === kind && one.weapon === weapon && (!row || (one.row ?? row) === row),
    );
    if (amount || rounds || condition.hold || condition.armourLost || !same) draft.conditions = [...held, condition];
    else if (fire !== undefined && fire > (same.fire ?? 0))
      draft.conditions = held.map((one) => (one === same ? { ...one, fire } : one));
  }
}

/** Those of these rows that count: each once, and only the worst of a ladder (R98). */
export function rowsThatCount(rules: Rules, ids: (string | undefined)[]): StateRow[] {
  const named = ids.filter((id) => id !== undefined);
  if (named.length < 2) return listOf(stateRow(rules, named[0]));
  const rows = rules.tables.states.filter(({ id }) => named.includes(id));
  return rows.filter((row) => !row.ladder || row === rows.findLast(({ ladder }) => ladder === row.ladder));
}

export function isFor({ groups }: Rules, to: string, id: string): boolean {
  return to === id || !!groups.get(to)?.members.includes(id);
}

/** Half of a penalty to all actions comes off initiative. */
export function halfOf(line: Line): Line[] {
  return line.amount < 0 ? [Object.assign({}, line, { detail: 'half', amount: Math.trunc(line.amount / 2) })] : [];
}

/** What a figure that is for `to` does to the value `id`. */
export function shareOf(rules: Rules, line: Line, to: string, id: string): Line[] {
  return isFor(rules, to, id) ? [line] : to === 'all-actions' && id === 'initiative' ? halfOf(line) : [];
}

const figuresUnder = remembered((_rules: Rules) => remembered((_row: StateRow) => new Map<string, Line[]>()));

/** A row's line for this value, and that of the training that lifts it. */
export function rowLines(rules: Rules, knacks: Knacks, row: StateRow, id: string): Line[] {
  const { liftedBy } = row;
  const known = figuresUnder(rules)(row);
  if (!known.has(id)) {
    const { name: label, figures } = row;
    const all = Object.entries(figures).flatMap(([to, amount]) =>
      shareOf(rules, { label, amount, ruling: 'R98' }, to, id),
    );
    known.set(id, all);
  }
  const lines = known.get(id)!;
  const knack = liftedBy && knacks[liftedBy];
  return knack && lines.length > 0
    ? [...lines, { ...knack, detail: 'lifts it', amount: -sum(lines), eases: true }]
    : lines;
}

/** What brings the situations among these rows back up to the floor. Pain, fear and rage come on top of it. */
export function floorLines(rules: Rules, knacks: Knacks, rows: StateRow[], id: string): Line[] {
  if (rows.length < 2) return [];
  const floor = rules.tables.states.find(({ isFloor }) => isFloor)!;
  const total = sum(rows.filter(({ cause }) => !cause).flatMap((row) => rowLines(rules, knacks, row, id)));
  const amount = sum(rowLines(rules, {}, floor, id)) - total;
  const label = `No worse than ${floor.name.toLowerCase()}`;
  return amount > 0 && total < 0 ? [{ label, amount, ruling: 'R98', eases: true }] : [];
}

/** What these rows add for one roll, over and above the states that this side is in already. */
export function passingLines(
  rules: Rules,
  { vitals, knacks }: { vitals: Vitals; knacks: Knacks },
  ids: string[] | undefined,
  id: string,
): Line[] {
  if (!ids?.length) return [];
  const lasting = lastingRows(vitals.conditions);
  if (ids.length === 1 && !lasting.some(Boolean)) {
    const row = stateRow(rules, ids[0]);
    return row ? rowLines(rules, knacks, row, id) : [];
  }
  const [before, after] = [rowsThatCount(rules, lasting), rowsThatCount(rules, [...lasting, ...ids])];
  const linesOf = (row: StateRow): Line[] => rowLines(rules, knacks, row, id);
  const added = after
    .filter((row) => !before.includes(row))
    .flatMap((row) => {
      const milder = before.find(({ ladder }) => ladder && ladder === row.ladder);
      if (!milder) return linesOf(row);
      const detail = `beyond ${milder.name.toLowerCase()}`;
      return linesOf(row).map((line) => ({ ...line, detail, amount: line.amount - sum(linesOf(milder)) }));
    });
  const [was, now] = [before, after].map((rows) => floorLines(rules, knacks, rows, id)[0]);
  const amount = (now?.amount ?? 0) - (was?.amount ?? 0);
  return amount === 0 ? added : [...added, { ...(now ?? was)!, amount }];
}

export function proneOf({ vitals }: { vitals: Vitals }): Condition | undefined {
  return vitals.conditions?.find(({ row }) => row === 'prone');
}
