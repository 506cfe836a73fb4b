import type { Dice } from '#core/engine/dice.ts';
import { readFormula, rollFormula } from '#core/engine/formula.ts';
import { allOf, counted } from '#core/rules/format.ts';
import { clamp, entryName } from '#core/rules/lookups.ts';
import type { Shield } from '#play/hooks.ts';
import { changing, type Spacer } from '#systems/sci-fi-additions/spacer.ts';
import type { Profile } from './profile.ts';
import type { ShieldState } from './schema.ts';

export interface ShieldInPlay {
  rule: Profile['shields'][number];
  name: string;
  isUp: boolean;
  rounds: number;
  /** What is left of it, in each game's terms, and its life points when full. */
  pool: number;
  life: number;
  fullLife: number;
  cooldown: number;
  battery: number[];
}

export function shieldsOf({ rules, data, profile, state: { shields } }: Spacer): ShieldInPlay[] {
  const { shielding, supply } = data.kit;
  return profile.shields.map((rule) => {
    const state = shields?.[rule.key] ?? {};
    const fullLife = rule.pool * shielding.lifeForPool;
    const rounds = clamp(state.rounds, 0, rule.rounds);
    const life = rounds > 0 ? fullLife - clamp(state.lost, 0, fullLife) : 0;
    return {
      rule,
      rounds,
      life,
      fullLife,
      name: entryName(rules, rule.id),
      isUp: life > 0,
      pool: Math.ceil(life / shielding.lifeForPool),
      cooldown: Math.max(0, state.cooldown ?? 0),
      battery: rule.battery.map(
        (fresh, index) => supply.faces.find((faces) => faces <= (state.battery?.[index] ?? fresh)) ?? 0,
      ),
    };
  });
}

export function shieldUp(fighter: Spacer): ShieldInPlay | undefined {
  return shieldsOf(fighter).find(({ isUp }) => isUp);
}

export function setShield({ state }: Spacer, { rule: { key } }: ShieldInPlay, changes: ShieldState): void {
  state.shields = { ...state.shields, [key]: { ...state.shields?.[key], ...changes } };
}

/** "d12 and d8", or "empty". */
export function batteryText(battery: number[]): string {
  return allOf(battery.flatMap((faces) => (faces > 0 ? `d${faces}` : []))) || 'empty';
}

/** Every reason why it cannot be raised now. */
export function raisingLocks(fighter: Spacer, { cooldown, battery }: ShieldInPlay): string[] {
  const other = shieldUp(fighter);
  return [
    other && `Your ${other.name} is up, and shields do not stack.`,
    cooldown > 0 && `It is cooling down for ${counted(cooldown, 'more round')}.`,
    battery.every((faces) => faces === 0) && 'Its battery is empty.',
  ].filter((lock) => typeof lock === 'string');
}

/** It has a full pool, its battery after the supply rolls, and the cooldown to come (S10, S40). */
export function raiseShield(fighter: Spacer, shield: ShieldInPlay, dice: Dice): string {
  const { shielding, supply } = fighter.data.kit;
  const battery = [...shield.battery];
  const rolls: string[] = [];
  while (rolls.length < shielding.supplyRolls) {
    const index = battery.findIndex((faces) => faces > 0);
    const faces = battery[index];
    if (faces === undefined) break;
    const roll = dice(faces);
    rolls.push(`${roll} on a d${faces}`);
    if (roll <= supply.shrinksUpTo) battery[index] = supply.faces.find((smaller) => smaller < faces) ?? 0;
  }
  const cooldown = rollFormula(readFormula(shielding.cooldown), dice).total;
  setShield(fighter, shield, { rounds: shield.rule.rounds, lost: 0, cooldown, battery });
  return `${shield.name} raised. Supply: ${allOf(rolls)}, leaving it ${batteryText(battery)}. Cooldown: ${counted(cooldown, 'round')}.`;
}

export function lowerShield({ state }: Spacer, { rule, name }: ShieldInPlay): string {
  for (const key of ['rounds', 'lost'] as const) delete state.shields?.[rule.key]?.[key];
  return `${name} switched off`;
}

/** In life points. An empty shield ends. */
export function drainShield(fighter: Spacer, shield: ShieldInPlay, amount: number): void {
  const lost = Math.max(0, clamp(fighter.state.shields?.[shield.rule.key]?.lost, 0, shield.fullLife) + amount);
  if (lost >= shield.fullLife) lowerShield(fighter, shield);
  else setShield(fighter, shield, { lost });
}

/** For the attack resolver (S27). */
export function raisedShield(fighter: Spacer): Shield | undefined {
  const shield = shieldUp(fighter);
  return (
    shield && {
      source: { label: shield.name, ruling: 'S27' },
      left: shield.life,
      defence: fighter.data.kit.shielding.defence,
      drain: (draft, amount) => drainShield(changing(fighter, draft), shield, amount),
    }
  );
}

/** A shield runs out first, and cools in the rounds that are left. */
export function runShields({ state: { shields = {} } }: Spacer, rounds: number): void {
  for (const state of Object.values(shields)) {
    const running = Math.max(0, state.rounds ?? 0);
    if (running > rounds) {
      state.rounds = running - rounds;
      continue;
    }
    const cooldown = (state.cooldown ?? 0) - (rounds - running);
    for (const key of ['rounds', 'lost', 'cooldown'] as const) delete state[key];
    if (cooldown > 0) state.cooldown = cooldown;
  }
}
