import type { Vitals } from '#play/vitals.ts';
import type { Fighter } from '#play/standing.ts';
import type { Line } from '#core/engine/sheet.ts';
import { resistanceTo } from '#systems/sci-fi-additions/exposure/protection.ts';
import { causeOf } from '#systems/sci-fi-additions/exposure/zones.ts';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { stateIn } from '#systems/sci-fi-additions/stored.ts';
import { type Cause, healthOf, loseAtOnce, more, wound } from './health.ts';
import { profileOf } from './profile.ts';
import { drainShield, shieldsOf } from './shields.ts';

/** Damage in These Lucky Stars' own points. */
export interface Hit {
  damage: number;
  /** The type of an extreme environment's damaging event. */
  type?: string;
  /** VIT that it takes outright, as a much larger foe's attack does. */
  automatic?: number;
  isLethal?: boolean;
}

/** Resistance (S6), then the shield (S11), then DEF and VIT. It returns what was lost. */
export function takeHit(who: Fighter, draft: Vitals, hit: Hit): Line[] {
  const fighter = { ...who, vitals: draft };
  const { rules, sheet } = fighter;
  const { kit, exposure } = dataOf(rules);
  const { type, automatic = 0, isLethal = true } = hit;
  const isHalved = type !== undefined && resistanceTo(fighter, type).resistance === 'full';
  const damage = isHalved ? Math.floor(hit.damage / 2) : hit.damage;

  const shield = shieldsOf(fighter).find(({ isUp }) => isUp);
  const absorbed = Math.min(damage, shield?.pool ?? 0);
  if (shield) drainShield(draft, shield, absorbed * kit.shielding.lifeForPool);
  const isShielded = absorbed < (shield?.pool ?? 0);

  const before = healthOf(fighter);
  const full = profileOf(sheet).defence.total;
  const through = damage - absorbed;
  const worn = through + (before.vitality > 0 ? full - before.defence : 0);
  // With no VIT left there is no DEF either, so any damage tells.
  const emptied = before.vitality > 0 ? Math.floor(worn / full) : Math.ceil(worn / full);
  const points = emptied + (isShielded ? 0 : automatic);
  if (through > 0) stateIn(draft).defenceLost = more(0, worn % full);

  const cause: Cause = type === undefined ? { name: 'a hit' } : causeOf(rules, type);
  if (cause.hazard && points > 0) stateIn(draft).sinceRadiation = 0;
  if (points >= exposure.woundsAt && points < before.vitality) wound(draft, 'Wound', cause);
  return [
    ...[
      { label: 'Full resistance', detail: 'half', amount: damage - hit.damage, ruling: 'S6' },
      { label: 'Shield', amount: -absorbed, ruling: 'S11' },
      { label: 'DEF', amount: -through },
    ].filter(({ amount }) => amount < 0),
    ...loseAtOnce(fighter, draft, points, cause, isLethal),
  ];
}
