import { current } from 'immer';
import { type Dice, seededDice } from '#core/engine/dice.ts';
import { withId } from '#core/rules/lookups.ts';
import type { Sent } from '#play/command.ts';
import type { Scene } from '#play/encounter/participant.ts';
import { applyOutcome, expose, outcomeText, roundsExposed } from '#play/hazards/exposure.ts';
import type { Contender } from '#play/initiative.ts';
import { lifeState } from '#play/life.ts';
import { changeStored } from '#play/run.ts';
import type { Fighter } from '#play/standing.ts';
import type { Vitals } from '#play/vitals.ts';
import { OWNER } from '#systems/machines/crew.ts';
import { aboard } from '#systems/machines/play/crew/aboard.ts';
import { hostedFighter } from '#systems/machines/play/hosting.ts';
import { handsOn } from '#systems/machines/ship/stations.ts';
import { hasLeft, hasShelter, isAirless, isCaught } from './air.ts';

// After each command, whoever is where a ship has no air meets the vacuum, unless they have this round (R177).

type Recipe = (draft: Vitals) => string | undefined;

/** What there is to do to someone who is, or is not, in an airless part of a ship. */
function breathing(person: Fighter, isExposed: boolean, dice: Dice): Recipe | undefined {
  const { rules, vitals } = person;
  if (!isExposed || lifeState(person) === 'dead') {
    if (!vitals.conditions?.some(({ inShip }) => inShip)) return undefined;
    return (draft) => {
      draft.conditions = draft.conditions!.filter(({ inShip }) => !inShip);
      return isExposed ? undefined : 'Out of the vacuum';
    };
  }
  if (vitals.thisRound?.metVacuum) return undefined;
  return (draft) => {
    const hazard = withId(rules.hazards.list, rules.starships.criticals.hull.hazard)!;
    const exposure = { hazard, form: hazard.forms[0]!, figure: roundsExposed(person, hazard) + 1, face: dice(100) };
    const outcome = expose(person, exposure);
    applyOutcome(person, draft, hazard, outcome);
    draft.conditions!.find((one) => one.hazard === hazard.id && one.exposed)!.inShip = true;
    draft.thisRound = { ...draft.thisRound, metVacuum: true };
    // That a suit holds need only be said once.
    return outcome.stoppedBy && exposure.figure > 1 ? undefined : outcomeText(exposure, outcome);
  };
}

/** How a fighter who is aboard goes among the crew. */
export function whoIs({ entry }: Contender, { sheet }: Fighter): string {
  return handsOn(sheet.ship!).find(({ fighter }) => fighter === entry.id)?.who ?? `fighter/${entry.id}`;
}

/** Those aboard whose place has no air. Robots need none. */
export function caughtAboard<One extends Contender>(machine: Contender, fighters: One[]): One[] {
  const { rules, sheet, vitals } = machine;
  const [{ ship }, { ship: state }] = [sheet, vitals];
  if (!ship || !state?.damage) return [];
  return aboard(machine, fighters)
    .filter(({ part }) => isAirless(rules, ship, state, part) || !hasShelter(rules, ship, state))
    .map(({ fighter }) => fighter)
    .filter((one) => !one.sheet.machine && one.sheet.creature?.kind !== 'machine');
}

export function mayMeetVacuum({ vitals }: { vitals: Vitals }): boolean {
  return vitals.ship?.damage !== undefined || vitals.thisRound?.metVacuum !== undefined;
}

/** Returns the lines for the log. */
export function vacuumInScene({ fighters, change, dice }: Scene): string[] {
  const everyone = fighters();
  const exposed = everyone.flatMap((machine) => {
    const state = machine.vitals.ship!;
    return caughtAboard(machine, everyone).filter(
      (one) => !hasLeft(state, whoIs(one, machine)) || !hasShelter(machine.rules, machine.sheet.ship!, state),
    );
  });
  return everyone.flatMap((one) => {
    const recipe = breathing(one, exposed.includes(one), dice);
    const line = recipe && change(one, recipe);
    return line ? `${one.name} · ${line}` : [];
  });
}

/** A play sheet knows that its owner is aboard only if they have a station. */
export function isOwnerCaught({ rules, sheet: { ship }, vitals }: Fighter): boolean {
  const isAboard = ship?.stations.some(({ hand }) => hand?.who === OWNER && hand.source === 'live');
  return !!isAboard && !!vitals.ship && isCaught(rules, ship!, vitals.ship, OWNER);
}

/** The same on a play sheet, where `stored` is the owner's vitals after the command. */
export function vacuumAlone(ownerWith: (vitals: Vitals) => Fighter, stored: Vitals, command: Sent): string[] {
  const harmed = Object.entries(stored.machines ?? {}).filter(([, { ship }]) => ship?.damage);
  if (harmed.length === 0 && !stored.thisRound?.metVacuum) return [];
  const owner = ownerWith(current(stored));
  const isExposed = harmed.some(([uid]) => {
    const machine = hostedFighter(owner, uid);
    return machine && isOwnerCaught(machine) && !hasLeft(machine.vitals.ship!, OWNER);
  });
  // The command may have rolled the first dice of its own seed.
  const recipe = breathing(owner, isExposed, seededDice(command.seed + 1));
  const line = recipe && changeStored(owner, stored, command, recipe);
  return line ? [`${owner.name} · ${line}`] : [];
}
