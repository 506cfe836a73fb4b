import { newItem } from '#systems/gear/items.ts';
import { weaponOf } from '#systems/gear/weapons.ts';
import { bridgedDamage, formulaText, inMetres } from '#core/engine/optional/bridge.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import type { Tally } from '#core/engine/tally.ts';
import { summed } from '#core/engine/values/sums.ts';
import { formatNumber } from '#core/rules/format.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { bandsOf, BRIDGE } from '#systems/technomancy/bridge.ts';
import { entryIdOf, isOwnAttack } from './bonuses.ts';
import { quantityOf } from './costs.ts';
import { damageDice, modifierOf } from './figures.ts';
import { doing, type Plan, totalDoing } from './plan.ts';
import type { Device } from './schema.ts';

/** Between reloads. Each copy of a single-use device is one use. */
export function capacityOf({ parts, uses }: Plan, device: Device): number | undefined {
  return parts.feed?.holds === 'once' ? quantityOf(device) : uses;
}

function categoryOf({ effects, parts }: Plan): Weapon['category'] {
  const [range, radius] = [totalDoing(effects, 'range'), totalDoing(effects, 'radius')];
  if (range === 0) return radius === 0 ? 'melee' : 'explosive';
  return parts.feed?.holds === 'once' ? 'explosive' : 'firearm';
}

/** Its increment is its own, whatever its user's Perception. */
function rangeOf({ rules }: Tally, feet: number): Partial<Weapon> {
  const line = { label: `${formatNumber(feet)} ft`, amount: inMetres(feet), ruling: BRIDGE.damage };
  return {
    range: summed('range', 'Range increment in metres', [line]),
    rangeName: 'Fixed',
    bands: bandsOf(rules, feet),
  };
}

/** Nothing for a device that does no damage (T59). */
export function deviceWeapon(tally: Tally, plan: Plan, device: Device): Weapon | undefined {
  const { name, effects, parts, fire } = plan;
  const [first] = doing(effects, 'damage');
  if (!first) return undefined;
  const dice = damageDice(plan);
  const [range, radius] = [totalDoing(effects, 'range'), totalDoing(effects, 'radius')];
  const entry: EntryOf<'weapon'> = {
    kind: 'weapon',
    id: entryIdOf(device),
    name,
    summary: '',
    category: categoryOf(plan),
    speed: 0,
    damage: bridgedDamage(dice, BRIDGE.damage).total,
    damageType: first.subject ? first.feature.of : tally.rules.tables.damageTypes[0]?.id,
    clip: capacityOf(plan, device),
    range: range === 0 && radius > 0 ? 'stationary' : undefined,
    tags: fire.map(({ id }) => id),
    specials: [
      ...(radius > 0 ? [{ id: 'blast', amount: inMetres(radius) }] : []),
      ...fire.flatMap(({ special }) => (special ? [{ id: special }] : [])),
    ],
    effects: effects
      .filter((effect) => isOwnAttack(plan, effect))
      .map((effect) => ({ kind: 'add', add: modifierOf(tally.rules, effect), to: 'attack', on: 'host' })),
  };
  const weapon = weaponOf(tally, newItem(tally, entry, { id: entry.id, quantity: quantityOf(device) }), entry);
  const own = [
    formulaText(dice),
    !!parts.lingers?.levels && `and again for ${parts.lingers.name}`,
    range > 0 && `${formatNumber(range)} ft increment`,
    radius > 0 && `${formatNumber(radius)} ft radius`,
    parts.activation?.name.toLowerCase(),
  ];
  return {
    ...weapon,
    ...(range > 0 && rangeOf(tally, range)),
    reload: parts.feed?.swaps && weapon.reload,
    notes: [...weapon.notes, `In d20 Modern: ${own.filter(Boolean).join(', ')}.`],
  };
}
