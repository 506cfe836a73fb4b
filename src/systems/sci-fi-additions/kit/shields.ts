import type { Vitals } from '#play/vitals.ts';
import type { Dice } from '#core/engine/dice.ts';
import { readFormula, rollFormula } from '#core/engine/optional/bridge.ts';
import type { Shield } from '#play/hooks.ts';
import type { Fighter } from '#play/standing.ts';
import { allOf, counted } from '#core/rules/format.ts';
import { entryName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { stateIn, stateOf } from '#systems/sci-fi-additions/stored.ts';
import { clamp, type Profile, profileOf } from './profile.ts';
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

export function shieldsOf({ rules, sheet, vitals }: Fighter): ShieldInPlay[] {
  const { shielding, supply } = dataOf(rules).kit;
  return profileOf(sheet).shields.map((rule) => {
    const state = stateOf(vitals).shields?.[rule.key] ?? {};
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

export function shieldIn(draft: Vitals, { rule }: ShieldInPlay): ShieldState {
  const shields = (stateIn(draft).shields ??= {});
  shields[rule.key] ??= {};
  return shields[rule.key]!;
}

/** "d12 and d8", or "empty". */
export function batteryText(battery: number[]): string {
  return allOf(battery.flatMap((faces) => (faces > 0 ? `d${faces}` : []))) || 'empty';
}

/** Every reason why it cannot be raised now. */
export function raisingLocks(fighter: Fighter, { cooldown, battery }: ShieldInPlay): string[] {
  const other = shieldsOf(fighter).find(({ isUp }) => isUp);
  return [
    other && `Your ${other.name} is up, and shields do not stack.`,
    cooldown > 0 && `It is cooling down for ${counted(cooldown, 'more round')}.`,
    battery.every((faces) => faces === 0) && 'Its battery is empty.',
  ].filter((lock) => typeof lock === 'string');
}

/** A shield as it is raised: a full pool, its battery after the supply rolls, and the cooldown to come (S10, S40). */
export function activation(rules: Rules, shield: ShieldInPlay, dice: Dice): { state: ShieldState; note: string } {
  const { shielding, supply } = dataOf(rules).kit;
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
  return {
    state: { rounds: shield.rule.rounds, lost: 0, cooldown, battery },
    note: `${shield.name} raised. Supply: ${allOf(rolls)}, leaving it ${batteryText(battery)}. Cooldown: ${counted(cooldown, 'round')}.`,
  };
}

export function lowerShield(draft: Vitals, shield: ShieldInPlay): void {
  const state = shieldIn(draft, shield);
  delete state.rounds;
  delete state.lost;
}

/** In life points. An empty shield ends. */
export function drainShield(draft: Vitals, shield: ShieldInPlay, amount: number): void {
  const state = shieldIn(draft, shield);
  state.lost = Math.max(0, clamp(state.lost, 0, shield.fullLife) + amount);
  if (state.lost >= shield.fullLife) lowerShield(draft, shield);
}

/** For the attack resolver (S27). */
export function raisedShield(fighter: Fighter): Shield | undefined {
  const shield = shieldsOf(fighter).find(({ isUp }) => isUp);
  return (
    shield && {
      source: { label: shield.name, ruling: 'S27' },
      left: shield.life,
      defence: dataOf(fighter.rules).kit.shielding.defence,
      drain: (draft, amount) => drainShield(draft, shield, amount),
    }
  );
}

/** A shield runs out first, and cools in the rounds that are left. */
export function runShields(draft: Vitals, rounds: number): void {
  for (const state of Object.values(stateIn(draft).shields ?? {})) {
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
