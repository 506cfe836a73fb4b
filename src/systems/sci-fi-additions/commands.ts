import type { Dice } from '#core/engine/dice.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import { entryName } from '#core/rules/lookups.ts';
import type { Period } from '#core/rules/schema/tables.ts';
import { type Actor, commands } from '#play/command.ts';
import { moved, type PoolMove } from '#play/pool.ts';
import { playOn, withGains } from '#play/time.ts';
import type { Vitals } from '#play/vitals.ts';
import type { Game } from './bridge.ts';
import { beginRun, editOwnRun, endRun } from './computers/in-play.ts';
import { fire, setZeroGravity, steady } from './exposure/guns.ts';
import { restock, revealTally, setRadiation, showSymptom, takeDose } from './exposure/radiation.ts';
import { type Peril, rollDecompression, rollDue, rollsText } from './exposure/rolls.ts';
import { changeSuit, refillAir, setVacuum } from './exposure/vacuum.ts';
import { enterZone, leaveZone, setZone } from './exposure/zones.ts';
import { setVitalityLost, stabilise } from './kit/health.ts';
import { type Hit, takeHit } from './kit/hit.ts';
import { setLock } from './kit/lock.ts';
import * as shields from './kit/shields.ts';
import { changing, type Spacer } from './spacer.ts';

type Handler<Args extends unknown[]> = (fighter: Actor, draft: Vitals, ...args: Args) => string | void;
type Rule<Args extends unknown[]> = (fighter: Spacer & Actor, ...args: Args) => string | void;

function by<Args extends unknown[]>(rule: Rule<Args>): Handler<Args> {
  return (fighter, draft, ...args) => rule(changing(fighter, draft), ...args);
}

/** The command names the shield by its key, and does nothing if it is gone. */
function onShield<Args extends unknown[]>(rule: Rule<[shields.ShieldInPlay, ...Args]>): Handler<[string, ...Args]> {
  return by((fighter, key: string, ...args: Args) => {
    const shield = shields.shieldsOf(fighter).find((one) => one.rule.key === key);
    return shield && rule(fighter, shield, ...args);
  });
}

/** Those that the player typed, or else the command's own. */
function diceOf({ dice }: Actor, typed: number[] | undefined): Dice {
  const left = typed && [...typed];
  return (faces) => left?.shift() ?? dice(faces);
}

export const sciFi = commands('sci-fi-additions', {
  takeHit: by((fighter, hit: Hit) => withGains(`Hit for ${formatNumber(hit.damage)}`, takeHit(fighter, hit))),
  moveDefence: by(({ state }, move: PoolMove) => void (state.defenceLost = moved(state.defenceLost, move))),
  moveVitality: by((fighter, move: PoolMove) => setVitalityLost(fighter, moved(fighter.state.vitalityLost, move))),
  stabilise: by(stabilise),
  setLock: by(setLock),

  raiseShield: onShield((fighter, shield) =>
    shields.raisingLocks(fighter, shield).length > 0 ? undefined : shields.raiseShield(fighter, shield, fighter.dice),
  ),
  lowerShield: onShield(shields.lowerShield),
  drainShield: onShield(shields.drainShield),
  setShield: onShield(shields.setShield),

  wait: (fighter: Actor, draft: Vitals, count: number, period: Period) =>
    withGains(`After ${counted(count, period)}`, playOn(fighter, draft, count, period)),
  setOption: by(({ state }, option: 'ownRounds' | 'heatRule', isOn: boolean) => void (state[option] = isOn)),
  enterZone: by(enterZone),
  leaveZone: by(leaveZone),
  setZone: by(setZone),

  setVacuum: by(setVacuum),
  changeSuit: by(changeSuit),
  refillAir: by(refillAir),
  rollDecompression: by((fighter, target: number, game: Game, typed?: number[]) =>
    rollDecompression(fighter, target, game, diceOf(fighter, typed)),
  ),
  /** Typed dice make one roll. */
  rollDue: by((fighter, peril: Peril, game: Game, typed?: number[]) =>
    rollsText(peril, rollDue(fighter, peril, game, diceOf(fighter, typed), typed && 1)),
  ),

  setRadiation: by(setRadiation),
  revealTally: by((fighter) => withGains('Radiation tells', revealTally(fighter))),
  showSymptom: by(showSymptom),
  takeDose: by((fighter) => `A dose of ${entryName(fighter.rules, fighter.data.kit.remedy.id)}. ${takeDose(fighter)}.`),
  restock: by(restock),

  setZeroGravity: by(setZeroGravity),
  steady: by(steady),
  fire: by(fire),

  beginRun: by(beginRun),
  editRun: by(editOwnRun),
  endRun: by(endRun),
});
