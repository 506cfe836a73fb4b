import { LIMITS } from '#core/character/limits.ts';
import { isSame } from '#core/character/same.ts';
import { oneLine } from '#core/rules/format.ts';
import { deploysOf } from '#play/deployed.ts';
import type { Contender } from '#play/initiative.ts';
import type { Vitals } from '#play/vitals.ts';
import { dismiss, freeName } from './cast.ts';
import { type Combatant, type Encounter, MOST_FIGHTERS } from './encounter.ts';
import { entryIn, type Scene, setFields } from './participant.ts';

// The rows of what fighters deploy come and go with their owners' records (R167).

/** New rows for all that an owner has out, but for those that are `shown`. */
export function rowsToDeploy(owner: Contender, shown: string[]): Combatant[] {
  const deploys = deploysOf(owner);
  const { id: by, side, hidden, character: file } = owner.entry;
  if (!deploys || !file) return [];
  return deploys
    .out(owner, shown)
    .filter(({ key }) => !shown.includes(key))
    .map(({ key, name }) => ({
      id: `${by}/${key}`.slice(0, LIMITS.lineLength),
      name: name.slice(0, LIMITS.lineLength),
      side,
      ...(hidden && { hidden }),
      deployed: { by, key, file },
      vitals: deploys.show(owner, key, {}),
    }));
}

/** A deployed fighter's vitals have changed from `before`. */
export function keepRecord({ fighter, change, dice }: Scene, { id, deployed }: Combatant, before: Vitals): void {
  const owner = fighter(deployed!.by);
  const deploys = owner && deploysOf(owner);
  const after = fighter(id)!;
  if (deploys) change(owner, (draft) => deploys.keep({ ...owner, dice }, draft, deployed!.key, before, after));
}

function withdraw(scene: Scene, draft: Encounter, row: Combatant): string {
  dismiss(scene, draft, [row]);
  return `${oneLine(row.name)} left`;
}

function follow(scene: Scene, draft: Encounter, owner: Contender, rows: Combatant[]): string[] {
  const deploys = deploysOf(owner);
  const shown = rows.map(({ deployed }) => deployed!.key);
  const out = deploys?.out(owner, shown) ?? [];
  const lines: string[] = [];
  for (const row of rows) {
    const { key } = row.deployed!;
    if (!out.some((one) => one.key === key)) {
      lines.push(withdraw(scene, draft, row));
      continue;
    }
    const own = scene.fighter(row.id)?.entry.vitals;
    const vitals = own && deploys!.show(owner, key, own);
    if (vitals && !isSame(vitals, own)) row.vitals = vitals;
    if (owner.entry.hidden && !row.hidden) setFields(row, { die: undefined, secondDie: undefined, settled: undefined });
    setFields(row, { hidden: owner.entry.hidden });
  }
  if (out.every(({ key }) => shown.includes(key))) return lines;
  for (const row of rowsToDeploy(owner, shown).slice(0, MOST_FIGHTERS - draft.fighters.length)) {
    const taken = draft.fighters.map(({ name }) => name);
    row.name = freeName(row.name, taken, false);
    const entry = entryIn(draft, owner);
    // A group stays together in the list.
    const last = draft.fighters.findLastIndex(
      (one) => one === entry || (entry.group && one.group?.id === entry.group.id),
    );
    draft.fighters.splice(last + 1, 0, row);
    if (!row.hidden) lines.push(`${oneLine(row.name)} joined`);
  }
  return lines;
}

/** After each command. Vitals that are among the `unchanged` need no second look. Returns lines for the log. */
export function followOwners(scene: Scene, draft: Encounter, unchanged: Vitals[]): string[] {
  const lines: string[] = [];
  for (const entry of draft.fighters.filter(({ vitals }) => vitals.modules)) {
    const by = entry.deployed?.by;
    if (by !== undefined) {
      if (!draft.fighters.some(({ id }) => id === by)) lines.push(withdraw(scene, draft, entry));
      continue;
    }
    const rows = draft.fighters.filter(({ deployed }) => deployed?.by === entry.id);
    const isKnown = (one: Combatant): boolean => unchanged.includes(one.vitals) && one.hidden === entry.hidden;
    const owner = !(isKnown(entry) && rows.every(isKnown)) && scene.fighter(entry.id);
    if (owner) lines.push(...follow(scene, draft, owner, rows));
  }
  return lines;
}
