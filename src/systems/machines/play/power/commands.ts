import { LIMITS } from '#core/character/limits.ts';
import { counted, formatCredits, oneLine } from '#core/rules/format.ts';
import { type Actor, commands } from '#play/command.ts';
import { forget } from '#play/drafts.ts';
import { encounterCommands } from '#play/encounter/participant.ts';
import { run } from '#play/procedure.ts';
import type { Typed } from '#play/roll.ts';
import { pay } from '#play/supplies.ts';
import { tookText } from '#play/technology/commands.ts';
import { attempt, type Attempt, skillCheck } from '#play/technology/jobs.ts';
import { operatorLock } from '#play/technology/pieces.ts';
import { harmsOf, mend } from '#systems/machines/play/damage/harm.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import type { Work } from '#systems/technology/work.ts';
import { applyPatch, dockWork, hullWork, mendHull, patchesOf } from './repairs.ts';
import { endLock, engineerLock, feedersOf, movedIn, rerouteWork, roundLock } from './rerouting.ts';
import { afterMove, routesOf } from './routes.ts';
import { powerIn } from './state.ts';

function rolled(ship: Actor, { skill, check, bonus }: Work, faces: Typed, underFire?: boolean): Attempt {
  return run(attempt(ship, skillCheck(ship, skill, underFire, bonus), check.total), faces, ship.dice).result!;
}

/** The engineer's and the arrays'. Each does nothing once its subject is gone. `faces` are the dice that the player has seen. */
export const powerCommands = commands('power', {
  reroute(ship, draft, from: string, to: string, skill: string, faces: Typed, underFire?: boolean) {
    const feeders = feedersOf(ship);
    const [giver, taker] = [from, to].map((uid) => feeders.find((one) => one.uid === uid));
    if (!giver || !taker || from === to || !ship.rules.starships.rerouting.skills.includes(skill)) return undefined;
    if (roundLock(ship) ?? endLock(giver, 'from') ?? endLock(taker, 'to')) return undefined;
    const { passed, text } = rolled(ship, rerouteWork(ship, from, to, skill), faces, underFire);
    const move = `power from ${giver.name} to ${taker.name}`;
    const power = powerIn(draft);
    if (!passed) {
      power.isBusy = true;
      return `Failed to reroute ${move}. ${text}`;
    }
    const after = feedersOf(movedIn(ship, from, to)).filter(({ uid }) => uid === from || uid === to);
    power.routes = afterMove(routesOf(ship), from, to);
    power.moved = (power.moved ?? 0) + 1;
    return [`Rerouted ${move}`, ...after.map((one) => `${one.name}: ${one.text}`), text].join('. ');
  },

  patch(ship, draft, key: string, faces: Typed, underFire?: boolean) {
    const patch = patchesOf(ship).find((one) => one.key === key);
    if (!patch || roundLock(ship)) return undefined;
    const { passed, total, text } = rolled(ship, patch, faces, underFire);
    powerIn(draft).isBusy = true;
    const failed = `Failed to ${patch.kind === 'breached' ? 'seal' : 'repair'} ${patch.name}`;
    return `${passed ? applyPatch(ship, draft, patch, total - patch.check.total) : failed}. ${text}`;
  },
  mendHull(ship, draft, faces: Typed) {
    const work = hullWork(ship);
    if (!work || engineerLock(ship)) return undefined;
    const { passed, text } = rolled(ship, work, faces);
    if (!passed) return `Hull not mended${tookText({ ...work, credits: 0 })}. ${text}`;
    pay(draft, work.credits, `Parts for ${oneLine(ship.name)}`);
    return `${mendHull(ship, draft, work.life)}${tookText(work)}. ${text}`;
  },
  /** `price` is the GM's, in place of ours. */
  dock(ship, draft, price?: number) {
    const work = dockWork(ship);
    if (!work) return undefined;
    const credits = Math.max(0, Math.min(LIMITS.amount, price ?? work.credits));
    for (const harm of harmsOf(ship)) mend(draft, harm);
    mendHull(ship, draft, draft.lifeLost ?? 0);
    if (draft.ship?.power) forget(draft.ship.power, 'shorted');
    pay(draft, credits, `Dock repairs to ${oneLine(ship.name)}`);
    return `Made whole at a dock, for ${counted(work.hours, 'hour')} and ${formatCredits(credits)}`;
  },

  switchShield({ sheet }, draft, isUp: boolean) {
    if (!(sheet.machine as ShipSheet).shield || operatorLock(sheet) || isUp === !draft.ship?.power?.shieldDown)
      return undefined;
    if (isUp) forget(powerIn(draft), 'shieldDown');
    else powerIn(draft).shieldDown = true;
    return `Shield ${isUp ? 'raised' : 'lowered'}`;
  },
});

export const powerScene = encounterCommands('power-scene', {});
