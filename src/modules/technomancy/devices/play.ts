import type { Vitals } from '../../../character/vitals.ts';
import { bridgedDamage, readFormula } from '../../../engine/optional/bridge.ts';
import type { Use, WeaponStatus } from '../../../engine/optional/engine.ts';
import { cellsOf, drawCharge } from '../../../engine/play/power.ts';
import type { Fighter } from '../../../engine/play/standing.ts';
import type { Weapon } from '../../../engine/sheet.ts';
import { formatNumber } from '../../../rules/format.ts';
import type { Rules } from '../../../rules/rules.ts';
import { BRIDGE } from '../bridge.ts';
import { type Result, roll, type Steps } from '../procedure.ts';
import { startRunning, switchesOf } from '../running.ts';
import { dataOf } from '../schema.ts';
import { choicesIn, stateIn, stateOf } from '../stored.ts';
import { chargesIn, setCharges } from './charges.ts';
import { quantityOf } from './costs.ts';
import { type Plan, planOf } from './plan.ts';
import type { Converter, Device } from './schema.ts';
import { capacityOf, weaponIdOf } from './weapon.ts';

/** A finished device as it stands in play. */
export interface InPlay {
  device: Device;
  plan: Plan;
  /** Its key in `fired`, if it is a weapon. */
  weapon?: string;
  capacity?: number;
  left?: number;
  /** How many of its copies are. */
  broken: number;
  works: boolean;
  /** It is not reloaded, but made again (T56). */
  isDisposable: boolean;
  /** The `key` of each of its bonuses and penalties. */
  switches: string[];
}

function within(count: number | undefined, most: number): number {
  return Math.max(0, Math.min(most, count ?? 0));
}

function inPlayOf({ sheet, vitals }: Fighter, plan: Plan, device: Device): InPlay {
  const line = sheet.weapons.find(({ id }) => id === weaponIdOf(device));
  const weapon = line && line.key;
  const state = stateOf(vitals).devices?.[device.key];
  const capacity = capacityOf(plan, device);
  const broken = within(state?.broken, quantityOf(device));
  const holds = plan.parts.feed?.holds;
  return {
    device,
    plan,
    weapon,
    capacity,
    broken,
    left: capacity && capacity - within(weapon ? vitals.fired?.[weapon] : state?.used, capacity),
    works: broken < quantityOf(device),
    isDisposable: holds === 'once' || (!!plan.mode.fragile && (!holds || holds === 'sealed')),
    switches: switchesOf(sheet, plan.name),
  };
}

function record(draft: Vitals, { key }: Device, change: { used?: number; broken?: number }): void {
  const state = stateIn(draft);
  state.devices = { ...state.devices, [key]: { ...state.devices?.[key], ...change } };
}

export function setUsesLeft(draft: Vitals, { device, weapon, capacity }: InPlay, left: number): void {
  if (capacity === undefined) return;
  const used = within(capacity - left, capacity);
  if (weapon) draft.fired = { ...draft.fired, [weapon]: used };
  else record(draft, device, { used });
}

function durationOf({ tables: { secondsIn } }: Rules, { parts }: Plan): number | undefined {
  const lasts = parts.duration?.lasts;
  return lasts && (lasts.count * secondsIn[lasts.period]) / secondsIn.round;
}

/** Spends uses. An effect that lasts starts afresh. */
export function activation(rules: Rules, one: InPlay, uses = 1): Use {
  const { name } = one.plan;
  const [left, rounds] = [Math.max(0, (one.left ?? 0) - uses), durationOf(rules, one.plan)];
  return {
    note: `${name}: used${one.left === undefined ? '' : `, ${formatNumber(left)} left`}`,
    recipe(draft) {
      setUsesLeft(draft, one, left);
      if (!rounds) return;
      const state = stateIn(draft);
      state.running &&= state.running.filter((other) => other.name !== name);
      startRunning(draft, { name, rounds });
    },
  };
}

export function devicesInPlay(fighter: Fighter): InPlay[] {
  return (choicesIn(fighter.sheet).devices ?? []).flatMap((device) => {
    const plan = device.finished && planOf(fighter.rules, device);
    return plan ? inPlayOf(fighter, plan, device) : [];
  });
}

export function deviceStatus(fighter: Fighter, weapon: Weapon): WeaponStatus | undefined {
  const device = choicesIn(fighter.sheet).devices?.find((one) => one.finished && weaponIdOf(one) === weapon.id);
  const plan = device && planOf(fighter.rules, device);
  if (!plan) return undefined;
  const one = inPlayOf(fighter, plan, device);
  const { works, left, isDisposable } = one;
  const locks = [
    !works && 'It is broken. Mend it on its Technomancy card.',
    isDisposable && left === 0 && 'It is used up. Replace it on its Technomancy card.',
  ];
  return {
    locks: locks.filter((lock) => lock !== false),
    isDisposable,
    burstShots: plan.fire.find(({ burstShots }) => burstShots)?.burstShots,
    use: left === 0 ? undefined : (shots) => activation(fighter.rules, one, shots),
  };
}

/** Modifiers that were switched on without a use last as long as if there had been one. */
export function timeModifiers(fighter: Fighter, draft: Vitals): void {
  for (const { plan, switches } of devicesInPlay(fighter)) {
    const [{ name }, rounds] = [plan, durationOf(fighter.rules, plan)];
    const isOn = switches.some((key) => draft.switches?.includes(key));
    if (rounds && isOn && !stateOf(draft).running?.some((one) => one.name === name))
      startRunning(draft, { name, rounds });
  }
}

export function switchBonuses(draft: Vitals, { switches }: InPlay, isOn: boolean): void {
  const others = (draft.switches ?? []).filter((key) => !switches.includes(key));
  draft.switches = isOn ? [...others, ...switches] : others;
}

/** When the last copy breaks its bonuses go off. */
export function setBroken(draft: Vitals, one: InPlay, broken: number): void {
  const { device, weapon } = one;
  record(draft, device, { broken });
  // Vitals from an earlier release say so in a condition too.
  if (weapon)
    draft.conditions &&= draft.conditions.filter(
      (other) => other.weapon !== weapon || !other.name.startsWith('Broken: '),
    );
  if (broken >= quantityOf(device)) switchBonuses(draft, one, false);
}

function verdict(breaks: boolean, working: string): Result {
  return { passed: !breaks, text: `${working}: it ${breaks ? 'breaks' : 'holds'}.` };
}

export function* breakRoll(chance: number): Steps {
  const die = yield* roll('Breakage', '1d100');
  return verdict(die <= chance, `${die} against ${chance}%`);
}

/** A d20 against the damage in d20 Modern's hit points (T56). */
export function* breakSave(rules: Rules, { parts }: Plan, lifePoints: number): Steps {
  const total = (yield* roll('Break save', '1d20')) + (parts.reliability?.save ?? 0);
  const dc = Math.ceil(lifePoints / dataOf(rules).bridge.scale);
  return verdict(total < dc, `A save of ${formatNumber(total)} against DC ${formatNumber(dc)}`);
}

export type Source = 'outlet' | 'cells' | 'carried';

/** What so many hours or cell charges would add, and how many of them that takes. Without an amount, all that it needs. */
export function fillingOf(
  fighter: Fighter,
  converter: Converter,
  source: Source,
  amount = Infinity,
): { gained: number; taken: number } {
  const { cellCharges, chargesEachHour } = dataOf(fighter.rules).workshop.converter;
  const state = stateOf(fighter.vitals);
  const room = state.converters?.[converter.key]?.damaged
    ? 0
    : Math.max(0, converter.charges) - chargesIn(converter, state);
  const each = source === 'outlet' ? 1 / chargesEachHour : cellCharges;
  const supply = source === 'carried' ? Math.min(amount, cellsOf(fighter).left) : amount;
  const gained = Math.min(room, Math.floor(supply / each));
  return { gained, taken: Math.ceil(gained * each) };
}

export function fill(fighter: Fighter, draft: Vitals, converter: Converter, source: Source, amount?: number): void {
  const { gained, taken } = fillingOf(fighter, converter, source, amount);
  const state = stateIn(draft);
  setCharges(converter, state, chargesIn(converter, state) + gained);
  if (source === 'carried') drawCharge(fighter, draft, taken);
}

/** The life points that its wearer would lose. An empty one has nothing to shock with (T64). */
export function shockOf({ rules, vitals }: Fighter, converter: Converter): number {
  const dice = readFormula(dataOf(rules).workshop.converter.discharge);
  return chargesIn(converter, stateOf(vitals)) > 0 ? bridgedDamage(dice, BRIDGE.damage).total : 0;
}

/** It is empty afterwards, damaged or repaired. */
export function setDamaged(fighter: Fighter, draft: Vitals, converter: Converter, damaged: boolean): void {
  const shock = damaged ? shockOf(fighter, converter) : 0;
  if (shock > 0) draft.lifeLost = (draft.lifeLost ?? 0) + shock;
  const state = stateIn(draft);
  setCharges(converter, state, 0);
  state.converters![converter.key]!.damaged = damaged;
}
