import type { Ability, Value } from '#core/engine/sheet.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { formatNumber } from '#core/rules/format.ts';

export function figure(label: string, value: Value | undefined, unit = ''): string | undefined {
  return value && `${label} ${formatNumber(value.total)}${unit}`;
}

export function listed(parts: (string | false | undefined)[], separator = ', '): string {
  return parts.filter(Boolean).join(separator);
}

export function detailed({ name, detail }: { name: string; detail?: string }): string {
  return detail ? `${name} (${detail})` : name;
}

export function several({ name, quantity }: { name: string; quantity: number }): string {
  return quantity === 1 ? name : `${name} × ${formatNumber(quantity)}`;
}

export function weaponFigures(weapon: Weapon): string {
  return listed([
    figure('attack', weapon.attack),
    figure('initiative', weapon.initiative),
    figure('damage', weapon.damage, weapon.damageType && ` ${weapon.damageType}`),
    figure('electrical damage', weapon.electricalDamage),
    weapon.penetration.total !== 0 && figure('penetration', weapon.penetration),
    figure('range', weapon.range, ' m'),
    figure('clip', weapon.clip),
    ...weapon.specials.map(({ label }) => label),
    !weapon.trained && 'untrained',
  ]);
}

export function abilities(list: Ability[]): string {
  return listed(list.map((ability) => figure(ability.name, ability)));
}
