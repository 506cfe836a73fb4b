import { impliedNumber } from '#core/character/uids.ts';
import type { Fighter } from '#play/standing.ts';
import type { Vitals } from '#play/vitals.ts';
import type { Machine } from '#systems/machines/machine.ts';
import { damageIn } from './damage/hit.ts';
import { upgradeRobot } from './robot/upgrade.ts';

// The first release's play state named a machine as its implied uid does, but its guns and modules by their words.

/** A gun or module went by its name and its number among those of that name. One added since had no such name. */
function keysByOldName(
  parts: { key: string; name: string }[],
  numberOf: (key: string) => number | undefined,
): Map<string, string> {
  const keys = new Map<string, string>();
  for (const { key, name } of parts) {
    let number = numberOf(key);
    if (number === undefined) continue;
    // A mount that is written out and the same one left unsaid were counted apart.
    while (keys.has(`${name}/${number}`)) number += 1;
    keys.set(`${name}/${number}`, key);
  }
  return keys;
}

function upgradeMachine(machine: Machine, draft: Vitals): void {
  const { kind } = machine;
  const guns = kind === 'ship' ? machine.guns : machine.stats.weapons;
  const modules =
    kind === 'ship'
      ? machine.modules.map(({ uid, name }) => ({ key: uid, name }))
      : machine.components.map(({ id, name }) => ({ key: id, name }));
  for (const [old, key] of keysByOldName(guns, impliedNumber)) {
    if (draft.fired?.[old] === undefined) continue;
    draft.fired[key] ??= draft.fired[old];
    delete draft.fired[old];
  }
  // A robot lists each component once.
  const keys = keysByOldName(modules, kind === 'robot' ? () => 0 : impliedNumber);
  if (draft.damaged?.some((old) => keys.has(old))) draft.damaged = draft.damaged.map((old) => keys.get(old) ?? old);
  if (kind !== 'ship' || !draft.damaged) return;
  // A ship's were only ticked off, and now have their effects.
  for (const key of draft.damaged) (damageIn(draft).modules ??= {})[key] ??= {};
  delete draft.damaged;
}

export function upgrade({ rules, sheet, vitals }: Fighter, draft: Vitals): void {
  for (const machine of vitals.machines ? sheet.machines : []) {
    const own = draft.machines?.[machine.uid];
    if (!own) continue;
    upgradeMachine(machine, own);
    if (machine.kind === 'robot') upgradeRobot(rules, machine, own);
  }
}
