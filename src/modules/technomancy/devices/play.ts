import { LIMITS } from '../../../character/limits.ts';
import type { Vitals } from '../../../character/vitals.ts';
import { bridgedDamage, readFormula } from '../../../engine/optional/bridge.ts';
import { cellsOf } from '../../../engine/play/power.ts';
import { type Fighter, switchKey, weaponKey } from '../../../engine/play/standing.ts';
import { formatNumber } from '../../../rules/format.ts';
import type { Rules } from '../../../rules/rules.ts';
import { BRIDGE } from '../bridge.ts';
import { dataOf } from '../schema.ts';
import { stateIn, stateOf } from '../stored.ts';
import { chargesIn, setCharges } from './charges.ts';
import { quantityOf } from './costs.ts';
import type { Plan } from './plan.ts';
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
  /** The `switchKey` of each of its bonuses and penalties. */
  switches: string[];
}

function within(count: number | undefined, most: number): number {
  return Math.max(0, Math.min(most, count ?? 0));
}

export function inPlayOf({ sheet, vitals }: Fighter, plan: Plan, device: Device): InPlay {
  const line = sheet.weapons.find(({ id }) => id === weaponIdOf(device));
  const weapon = line && weaponKey(sheet, line);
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
    switches: [
      ...new Set(sheet.situational.filter(({ source, amount }) => amount && source === plan.name).map(switchKey)),
    ],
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

/** Spends a use. An effect that lasts is counted down among the conditions. */
export function activate({ tables }: Rules, draft: Vitals, one: InPlay): void {
  setUsesLeft(draft, one, (one.left ?? 0) - 1);
  const lasts = one.plan.parts.duration?.lasts;
  if (!lasts) return;
  const { name } = one.plan;
  const rounds = (lasts.count * tables.secondsIn[lasts.period]) / tables.secondsIn.round;
  const running = { name, note: 'It is running.', rounds };
  draft.conditions = [
    ...(draft.conditions ?? []).filter((other) => other.name !== name || other.note !== running.note),
    running,
  ];
}

export function switchBonuses(draft: Vitals, { switches }: InPlay, isOn: boolean): void {
  const others = (draft.switches ?? []).filter((key) => !switches.includes(key));
  draft.switches = isOn ? [...others, ...switches] : others;
}

/** When the last copy breaks its bonuses go off, and the attack resolver warns of it. */
export function setBroken(draft: Vitals, one: InPlay, broken: number): void {
  const { device, plan, weapon } = one;
  record(draft, device, { broken });
  const isOut = broken >= quantityOf(device);
  const name = `Broken: ${plan.name}`.slice(0, LIMITS.lineLength);
  if (weapon) {
    const others = (draft.conditions ?? []).filter((other) => other.weapon !== weapon || other.name !== name);
    draft.conditions = isOut ? [...others, { name, note: 'It must be mended first.', weapon }] : others;
  }
  if (isOut) switchBonuses(draft, one, false);
}

export interface Verdict {
  breaks: boolean;
  working: string;
}

export function breakRoll(chance: number, die: number): Verdict {
  return { breaks: die <= chance, working: `${die} against ${chance}%` };
}

/** A d20 against the damage in d20 Modern's hit points (T56). */
export function breakSave(rules: Rules, { parts }: Plan, die: number, lifePoints: number): Verdict {
  const [total, dc] = [die + (parts.reliability?.save ?? 0), Math.ceil(lifePoints / dataOf(rules).bridge.scale)];
  return { breaks: total < dc, working: `A save of ${formatNumber(total)} against DC ${formatNumber(dc)}` };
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
  if (source === 'carried') draft.chargeUsed = (draft.chargeUsed ?? 0) + taken;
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
