import { type ChangeGroup, type Tracked, tracked } from '#core/advice/changes.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import type { Weapon } from './lines.ts';

const WEAPONS: ChangeGroup = { title: 'Weapons', rank: 4, isDetail: true };
export const ARMOUR: ChangeGroup = { title: 'Armour', rank: 5, countedAs: 'armour figure' };

const WEAPON_FIGURES = {
  attack: 'attack',
  initiative: 'initiative',
  damage: 'damage',
  electricalDamage: 'electrical damage',
  penetration: 'AT ignored',
  critical: 'critical',
  extraAttack: 'extra attack',
  strength: 'strength',
  requiredStrength: 'Strength needed',
  range: 'range',
  clip: 'clip',
  reload: 'reload',
} as const;

function weaponNumbers(weapon: Weapon): Tracked[] {
  return Object.entries(WEAPON_FIGURES).flatMap(([key, word]) => {
    const value = weapon[key as keyof typeof WEAPON_FIGURES];
    const lowerIsBetter = key === 'reload' || key === 'requiredStrength';
    return value
      ? tracked(WEAPONS, value, { id: `${weapon.key}/${key}`, name: `${weapon.name} ${word}`, lowerIsBetter })
      : [];
  });
}

export function numbers({ weapons, armour }: Sheet): Tracked[] {
  const protections = armour.flatMap(({ id, name, protection, barrier }) => [
    tracked(ARMOUR, protection, { id: `protection/${id}`, name: `AT against ${name}` }),
    ...(barrier ? [tracked(ARMOUR, barrier, { id: `barrier/${id}`, name: `Barrier against ${name}` })] : []),
  ]);
  return [...weapons.flatMap(weaponNumbers), ...protections];
}
