import type { Line } from '#core/engine/sheet.ts';
import { protectionIn } from '#systems/sci-fi-additions/exposure/protection.ts';
import { causeOf } from '#systems/sci-fi-additions/exposure/zones.ts';
import type { Spacer } from '#systems/sci-fi-additions/spacer.ts';
import { type Cause, healthOf, loseAtOnce, more, wound } from './health.ts';
import { drainShield, shieldUp } from './shields.ts';

/** Damage in These Lucky Stars' own points. */
export interface Hit {
  damage: number;
  /** The type of an extreme environment's damaging event. */
  type?: string;
  /** VIT that it takes outright, as a much larger foe's attack does. */
  automatic?: number;
  isLethal?: boolean;
}

/** Full resistance halves it (S6). That is as in the environment of its type, if the character is in one. */
export function damageOf(fighter: Spacer, { damage, type }: Hit): number {
  if (type === undefined) return damage;
  const zone = fighter.state.environments?.find((one) => one.type === type) ?? { type };
  return protectionIn(fighter, zone).resistance === 'full' ? Math.floor(damage / 2) : damage;
}

/** Resistance, then the shield (S11), then DEF and VIT. It returns what was lost. */
export function takeHit(fighter: Spacer, hit: Hit): Line[] {
  const { rules, data, profile, state } = fighter;
  const { type, automatic = 0, isLethal = true } = hit;
  const damage = damageOf(fighter, hit);

  const shield = shieldUp(fighter);
  const absorbed = Math.min(damage, shield?.pool ?? 0);
  if (shield) drainShield(fighter, shield, absorbed * data.kit.shielding.lifeForPool);
  const isShielded = absorbed < (shield?.pool ?? 0);

  const before = healthOf(fighter);
  const full = profile.defence.total;
  const through = damage - absorbed;
  const worn = through + (before.vitality > 0 ? full - before.defence : 0);
  // With no VIT left there is no DEF either, so any damage tells.
  const emptied = before.vitality > 0 ? Math.floor(worn / full) : Math.ceil(worn / full);
  const points = emptied + (isShielded ? 0 : automatic);
  if (through > 0) state.defenceLost = more(0, worn % full);

  const cause: Cause = type === undefined ? { name: 'a hit' } : causeOf(rules, type);
  if (cause.hazard && points > 0) state.sinceRadiation = 0;
  if (points >= data.exposure.woundsAt && points < before.vitality) wound(fighter, 'Wound', cause);
  return [
    { label: 'Full resistance', detail: 'half', amount: damage - hit.damage, ruling: 'S6' },
    { label: 'Shield', amount: -absorbed, ruling: 'S11' },
    { label: 'DEF', amount: -through },
    ...loseAtOnce(fighter, points, cause, isLethal),
  ].filter(({ amount }) => amount < 0);
}
