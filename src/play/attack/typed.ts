import { findEntry, type Rules } from '#core/rules/rules.ts';
import type { Roll, Value } from '#core/engine/sheet.ts';
import type { Special, Weapon } from '#systems/gear/lines.ts';
import { masteriesAt } from '#core/engine/values/values.ts';
import { worked } from './attack.ts';

/** An attacker without a sheet. */
export interface TypedAttacker {
  attack?: number;
  damage?: number;
  /** The damage type's name. Left out, it is the usual one for such a weapon. */
  type?: string;
  penetration?: number;
  strength?: number;
  melee?: boolean;
  special?: string;
}

/** An ability that is only a number opens and fumbles by its masteries alone. */
export function typedAbility(rules: Rules, name: string, amount = 0): Value {
  const masteries = masteriesAt(amount);
  const range = (id: string): number => {
    const rule = rules.values.get(id);
    return rule?.kind === 'stat' ? (rule.base ?? 0) : 0;
  };
  const roll: Roll = {
    masteries,
    fumble: Math.max(1, range('fumble-range') - masteries),
    open: 101 - range('open-range') - masteries,
  };
  return { ...worked(name, [{ label: name, amount }]), roll };
}

/** A special quality with its usual figure. */
export function plainSpecial(rules: Rules, id: string | undefined): Special[] {
  const entry = findEntry(rules, id, 'special');
  return entry
    ? [{ id: entry.id, amount: entry.amount ?? 0, label: entry.name, summary: entry.summary, page: entry.page }]
    : [];
}

/** A typed attacker's damage type, by name (R37). */
export function typeOf(rules: Rules, { type, melee, special }: TypedAttacker): string | undefined {
  const { damageTypes, combat } = rules.tables;
  const usual =
    findEntry(rules, special, 'special')?.combat?.usualType ?? combat.usualTypes[melee ? 'melee' : 'firearm'];
  return type ?? damageTypes.find(({ id }) => id === usual)?.name;
}

export function typedWeapon(rules: Rules, typed: TypedAttacker): Weapon {
  const figure = (label: string, amount = 0): Value => worked(label, [{ label, amount }]);
  return {
    key: '',
    id: '',
    name: 'Weapon',
    category: typed.melee ? 'melee' : 'firearm',
    trained: true,
    quantity: 1,
    attack: typedAbility(rules, 'Attack', typed.attack),
    initiative: figure('Initiative'),
    damage: figure('Damage', typed.damage),
    damageType: typeOf(rules, typed),
    penetration: figure('Penetration', typed.penetration),
    critical: figure('Criticals'),
    extraAttack: figure('Extra attack', rules.settings.extraAttackPenalty),
    strength: typed.strength === undefined ? undefined : figure('Weapon Strength', typed.strength),
    bands: [],
    specials: plainSpecial(rules, typed.special),
    knacks: {},
    notes: [],
  };
}
