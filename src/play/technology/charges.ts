import type { Sheet } from '#core/engine/sheet.ts';
import { atGrade, specialLabel, withId } from '#core/rules/lookups.ts';
import { findEntry } from '#core/rules/rules.ts';
import { worked } from '#play/attack/attack.ts';
import { typedWeapon } from '#play/attack/typed.ts';
import type { WeaponStatus } from '#play/hooks.ts';
import type { Fighter } from '#play/standing.ts';
import type { Vitals } from '#play/vitals.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { type Piece, workingPieces } from './pieces.ts';
import { technologyIn } from './state.ts';

// Demolition charges (R127). One that is set is a weapon, so that it goes off as any area attack does.

export function chargesOf(fighter: Pick<Fighter, 'rules' | 'sheet'>): Piece[] {
  return workingPieces(fighter).filter(({ entry }) => entry.charge);
}

export function weaponOfCharge({ rules }: Pick<Fighter, 'rules'>, { uid, id, name, grade, entry }: Piece): Weapon {
  const { damage, type, special, metres } = entry.charge!;
  const weapon = typedWeapon(rules, { type, special });
  const amount = atGrade(metres, grade);
  const label = specialLabel(findEntry(rules, special, 'special')!, amount);
  return {
    ...weapon,
    key: uid,
    id,
    name,
    category: 'explosive',
    tags: ['planted'],
    damage: worked('Damage', [{ label: name, amount: atGrade(damage, grade), page: entry.page }]),
    damageType: withId(rules.tables.damageTypes, type)?.name,
    specials: weapon.specials.map((blast) => ({ ...blast, amount, label })),
  };
}

export function withCharges(fighter: Fighter): Sheet {
  const { sheet, vitals } = fighter;
  const charges = vitals.technology?.charges;
  if (!charges) return sheet;
  const set = chargesOf(fighter).filter(({ uid }) => charges[uid] && charges[uid].stage !== 'spent');
  if (set.length === 0) return sheet;
  const { initiative } = sheet.values;
  const weapons = set.map((piece) => ({ ...weaponOfCharge(fighter, piece), initiative }));
  return { ...sheet, weapons: [...sheet.weapons, ...weapons] };
}

export const STAGES = {
  set: 'It cannot go off until next round.',
  armed: 'Ready to go off: attack with it.',
  blown: 'It has gone off.',
  spent: 'It has gone off. Its tech points come back after this game.',
};

export function chargeStatus({ vitals }: Fighter, { key, name }: Weapon): WeaponStatus | undefined {
  const charge = vitals.technology?.charges?.[key];
  if (!charge) return undefined;
  return {
    locks: charge.stage === 'armed' ? [] : [STAGES[charge.stage]],
    unguided: worked('Attack', [{ label: 'The check that set it', amount: charge.attack, ruling: 'R127' }]),
    use(draft) {
      technologyIn(draft).charges![key]!.stage = 'blown';
      return `${name} used up`;
    },
  };
}

export function ageCharges(draft: Vitals): void {
  if (!draft.technology?.charges) return;
  for (const charge of Object.values(draft.technology.charges)) {
    if (charge.stage === 'set') charge.stage = 'armed';
    if (charge.stage === 'blown') charge.stage = 'spent';
  }
}
