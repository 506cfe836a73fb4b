import { impliedNumber } from '#core/character/uids.ts';
import type { Fighter } from '#play/standing.ts';
import type { Vitals } from '#play/vitals.ts';
import { type MachineInPlay, machinesInPlay } from './machines.ts';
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

function upgradeMachine({ kind, guns, modules }: MachineInPlay, draft: Vitals): void {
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

export function upgrade(fighter: Fighter, draft: Vitals): void {
  for (const machine of fighter.vitals.machines ? machinesInPlay(fighter) : []) {
    const damage = draft.machines?.[machine.key];
    if (damage) upgradeMachine(machine, damage);
  }
  for (const robot of fighter.vitals.machines ? fighter.sheet.machines : []) {
    const own = draft.machines?.[robot.uid];
    if (own && robot.kind === 'robot') upgradeRobot(fighter.rules, robot, own);
  }
}
