import type { Line, Sheet } from '#core/engine/sheet.ts';
import { handsOn } from '#systems/machines/ship/stations.ts';
import type { Command } from '#play/command.ts';
import { asPlayed } from '#play/hooks.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import type { Fighter } from '#play/standing.ts';
import type { Vitals } from '#play/vitals.ts';
import { OWNER } from '#systems/machines/crew.ts';
import { type Company, crewed } from './crew/crewed.ts';
import { liveHand } from './crew/hands.ts';
import { machineSheetIn } from './sheet.ts';
import { listOf } from '#core/rules/lookups.ts';

// On a play sheet a machine's vitals lie among its owner's, so that there is one log and one Undo.

export const ON_MACHINE = 'machines.on';

/** Any fighter's command, sent to an owner for one of their machines. */
export function onMachine(uid: string, { type, args }: Command): Command {
  return { type: ON_MACHINE, args: [uid, { type, args }] };
}

/** The owner, and those of this machine's crew whom the play sheet knows. */
function companyOf(owner: Fighter, { machine }: Sheet): Company {
  const named = (machine?.kind === 'ship' ? handsOn(machine) : listOf(machine?.pilot)).map(({ who }) => who);
  const aboard = named.flatMap((who) => {
    const person = owner.shipmates?.get(who);
    return person ? { ...liveHand(person), who } : [];
  });
  if (!owner.sheet.standalone) aboard.push({ ...liveHand(owner), who: OWNER });
  return { aboard, gone: [], volunteers: false };
}

/** One of the owner's machines, as it stands. Nothing, if it is gone. */
export function hostedFighter(owner: Fighter, uid: string): Fighter | undefined {
  const { rules, team } = owner;
  const sheet = machineSheetIn(rules, owner.sheet, uid);
  const name = sheet?.machine?.name ?? sheet?.title ?? '';
  const vitals = owner.vitals.machines?.[uid] ?? {};
  return sheet && asPlayed({ name, team, rules, sheet: crewed(rules, sheet, vitals, companyOf(owner, sheet)), vitals });
}

/** The same for a screen. */
export function liveMachine(owner: LiveFighter, uid: string): LiveFighter | undefined {
  const machine = hostedFighter(owner, uid);
  return machine && { ...machine, send: (command, note) => owner.send(onMachine(uid, command), note) };
}

/** The owner's time passes for each of their machines that play has touched. Its lines are named after it. */
export function passForMachines(
  owner: Fighter,
  draft: Vitals,
  pass: (machine: Fighter, own: Vitals) => Line[],
): Line[] {
  return Object.entries(draft.machines ?? {}).flatMap(([uid, own]) => {
    const machine = hostedFighter(owner, uid);
    return machine ? pass(machine, own).map((line) => ({ ...line, label: `${machine.name} · ${line.label}` })) : [];
  });
}
