import type { Line, Stats, Value } from '#core/engine/sheet.ts';
import type { Tally } from '#core/engine/tally.ts';
import { ifAny, summed } from '#core/engine/values/sums.ts';
import { rollFor, valueLine } from '#core/engine/values/values.ts';
import { oneLine } from '#core/rules/format.ts';
import { withId } from '#core/rules/lookups.ts';
import { entriesOf, findEntry } from '#core/rules/rules.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { gearLineOf } from '#systems/gear/gear-lines.ts';
import { newItem } from '#systems/gear/items.ts';
import type { GearLine, Weapon } from '#systems/gear/lines.ts';
import type { Creature, CreatureAttack } from './schema.ts';
import { sizeOf } from './sizes.ts';

type WeaponEntry = EntryOf<'weapon'>;

/** The id of every natural attack, and of a weapon that the rules do not have. */
const NATURAL_ATTACK = 'natural-attack';
/** Everyone has these (R36). */
const BARE_HANDS = 'unarmed';
const USUAL_TYPE = 'cut';

export function typedLine(amount: number): Line {
  return { label: 'Stat block', amount };
}

/** The weapon that an attack stands for. Ids that the rules lack are passed over, so that it can still be used. */
function entryFor({ rules }: Tally, creature: Creature, attack: CreatureAttack): WeaponEntry {
  const size = sizeOf(rules, creature);
  const listed = findEntry(rules, attack.weapon, 'weapon');
  const own: WeaponEntry = listed ?? {
    kind: 'weapon',
    id: NATURAL_ATTACK,
    name: attack.name ?? attack.weapon ?? '',
    summary: '',
    category: attack.range === undefined ? 'natural' : 'innate',
    damage: size.naturalWeapon,
    damageType: USUAL_TYPE,
    speed: 0,
  };
  const specials = attack.specials?.filter(({ id }) => findEntry(rules, id, 'special')) ?? own.specials ?? [];
  const sweep =
    size.area && own.category === 'natural' && entriesOf(rules, 'special').find(({ combat }) => combat?.area);
  return {
    ...own,
    ...(own.tags?.includes('bare-hands') && { damage: size.unarmed }),
    requiredStrength: undefined,
    oneHandedStrength: undefined,
    damageType: withId(rules.tables.damageTypes, attack.damageType)?.id ?? own.damageType,
    clip: attack.clip ?? own.clip,
    range: attack.range ?? own.range,
    specials: sweep && !withId(specials, sweep.id) ? [...specials, { id: sweep.id, amount: size.area }] : specials,
  };
}

function typedOver(tally: Tally, weapon: Weapon, attack: CreatureAttack): Weapon {
  const typed = (id: string, name: string, amount?: number): Value | undefined =>
    amount === undefined ? undefined : summed(id, name, [typedLine(amount)]);
  const added = (value: Value, amount?: number): Value =>
    amount === undefined
      ? value
      : summed(value.id, value.name, [valueLine(tally, value.id), ...ifAny({ label: weapon.name, amount })]);
  const toHit = added(weapon.attack, attack.attackBonus);
  return {
    ...weapon,
    name: attack.name ? oneLine(attack.name) : weapon.name,
    attack: { ...toHit, roll: rollFor(tally, toHit.total) },
    initiative: added(weapon.initiative, attack.speed),
    damage: typed('damage', 'Damage', attack.damage) ?? weapon.damage,
    penetration: typed('penetration', weapon.penetration.name, attack.penetration) ?? weapon.penetration,
    critical: typed('critical', weapon.critical.name, attack.critical) ?? weapon.critical,
    electricalDamage: attack.electricalDamage
      ? typed('electrical-damage', 'Electrical damage', attack.electricalDamage)
      : weapon.electricalDamage,
  };
}

/** Bare hands, and then its attacks in order. Only explosives are gear, so that they run out and clips do not (R140). */
export function armsOf(tally: Tally, creature: Creature): Pick<Stats, 'weapons' | 'gear'> {
  const [weapons, gear]: [Weapon[], GearLine[]] = [[], []];
  const own = creature.attacks.find(({ weapon }) => weapon === BARE_HANDS);
  const attacks = [own ?? { weapon: BARE_HANDS }, ...creature.attacks.filter((attack) => attack !== own)];
  for (const [index, attack] of attacks.entries()) {
    const entry = entryFor(tally, creature, attack);
    // Only what is held can be knocked away.
    const isHeld = entry.price !== undefined;
    const { quality, quantity } = attack;
    const item = newItem(
      tally,
      entry,
      { id: entry.id, uid: `attack/${index}`, quality, quantity },
      isHeld ? index : undefined,
    );
    const line = gearLineOf(tally, item);
    const weapon = typedOver(tally, line.weapon!, attack);
    weapon.attacksPerRound = creature.attacksPerRound;
    if (creature.attacksPerRound) weapon.extraAttack = summed('extra-attack', weapon.extraAttack.name, []);
    weapons.push(weapon);
    if (entry.category === 'explosive') gear.push({ ...line, name: weapon.name, weapon });
  }
  return { weapons, gear };
}
