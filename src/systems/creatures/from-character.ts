import type { Character } from '#core/character/schema.ts';
import { derive } from '#core/engine/derive.ts';
import type { Sheet, Value } from '#core/engine/sheet.ts';
import { allOf, oneLine } from '#core/rules/format.ts';
import { findEntry, type Rules } from '#core/rules/rules.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { type Loot, MOST_LOOT, pooled } from '#systems/gear/loot.ts';
import { QUALITY_STEP } from '#systems/gear/armour.ts';
import { type Creature, type CreatureAttack, CREATURE_LIMITS as most } from './schema.ts';

const within = (amount: number, least: number, highest: number): number => Math.max(least, Math.min(highest, amount));
const ability = (amount: number): number => within(amount, -most.ability, most.ability);
const nameFor = (name = ''): string => oneLine(name).trim().slice(0, most.name) || 'Unnamed';

function totalsOf(values: Value[], limited: (amount: number) => number): Record<string, number> {
  return Object.fromEntries(values.map(({ id, total }) => [id, limited(total)]));
}

function byDamageType({ armour }: Sheet, figure: 'protection' | 'barrier', highest: number): Creature['armour'] {
  const figures = armour.map((line) => [line.id, within(line[figure]?.total ?? 0, 0, highest)] as const);
  const [, first] = figures[0]!;
  return figures.every(([, amount]) => amount === first)
    ? first
    : Object.fromEntries(figures.filter(([, amount]) => amount));
}

/** Every figure is written out, so the attack is the same under rules that lack its weapon. */
export function attackFrom(rules: Rules, { values }: Sheet, weapon: Weapon): CreatureAttack {
  const { damage, electricalDamage, clip, penetration, critical } = weapon;
  const { range } = findEntry(rules, weapon.id, 'weapon')!;
  return {
    weapon: weapon.id,
    name: nameFor(weapon.name),
    quantity: weapon.category === 'explosive' ? within(weapon.quantity, 1, most.quantity) : undefined,
    attackBonus: ability(weapon.attack.total - values.attack.total),
    speed: ability(weapon.initiative.total - values.initiative.total),
    damage: damage && within(damage.total, 0, most.damage),
    damageType: weapon.damageTypeId,
    penetration: within(penetration.total, -most.armour, most.armour),
    critical: ability(critical.total) || undefined,
    electricalDamage: electricalDamage && within(electricalDamage.total, 0, most.damage),
    clip: clip && within(clip.total, 1, most.clip),
    range: typeof range === 'number' ? within(range, 1, most.reach) : range,
    specials: weapon.specials
      .slice(0, most.specials)
      .map(({ id, amount }) => ({ id, amount: within(amount, 0, most.damage) })),
  };
}

function lootOf({ gear }: Sheet): Loot | undefined {
  const carried = gear
    .filter(({ status, quantity, mountedOn }) => status === 'carried' && quantity > 0 && !mountedOn)
    .map(({ id, quantity, qualitySteps }) => ({
      id,
      quantity: Math.min(quantity, most.quantity),
      quality: qualitySteps * QUALITY_STEP,
    }));
  return carried.length > 0 ? { items: pooled([{ items: carried }]).items.slice(0, MOST_LOOT) } : undefined;
}

/** What a stat block has no figure for is named, for the GM to play by hand. */
function notesOf(sheet: Sheet, leftOut: Weapon[]): string {
  const list = (label: string, things: { name: string }[]): string[] =>
    things.length > 0 ? [`${label}: ${allOf([...new Set(things.map(({ name }) => oneLine(name)))])}.`] : [];
  const traits = sheet.traits.filter(({ kind }) => kind !== 'race' && kind !== 'class');
  return [...list('Has', [...traits, ...sheet.technology]), ...list('Attacks to play by hand', leftOut)]
    .join('\n')
    .slice(0, most.notes);
}

/** A character's figures as they stand, as a stat block that no longer follows them. */
export function creatureFrom(rules: Rules, character: Character, sheet = derive(rules, character)): Creature {
  const { values, shield } = sheet;
  const weapons = sheet.weapons.filter(({ id }) => findEntry(rules, id, 'weapon')).slice(0, most.attacks);
  const skills = [...sheet.technological, ...sheet.fields.flatMap((field) => field.skills)];
  const score = (amount: number): number => within(amount, 1, most.characteristic);
  const made: Creature = {
    id: character.id || 'character',
    name: nameFor(character.name?.trim() || sheet.title),
    level: within(sheet.level, 0, most.level),
    grade: 'elite',
    // Whatever their Size, characters fight as Medium beings.
    size: 'medium',
    kind: sheet.knacks.synthetic && 'synthetic',
    life: within(values['life-points'].total, 1, most.life),
    initiative: ability(values.initiative.total),
    attack: ability(values.attack.total),
    defence: ability(values.defence.total),
    armour: byDamageType(sheet, 'protection', most.armour),
    barrier: byDamageType(sheet, 'barrier', most.damage) || undefined,
    shield: shield && {
      life: within(shield.life.total, 1, most.life),
      defence: ability(shield.defence.total),
      regeneration: within(shield.regeneration.total, 0, most.damage),
    },
    physicalResistance: ability(values['physical-resistance'].total),
    mentalResistance: ability(values['mental-resistance'].total),
    movement: score(values.movement.total),
    flight: values.flight.total > 0 ? score(values.flight.total) : undefined,
    regeneration: values.regeneration.total,
    characteristics: totalsOf(sheet.characteristics, score),
    attacks: weapons.map((weapon) => attackFrom(rules, sheet, weapon)),
    skills: totalsOf(skills.filter(({ bought }) => bought > 0).slice(0, most.skills), ability),
    loot: lootOf(sheet),
    summary: sheet.title.slice(0, most.summary) || undefined,
    notes:
      notesOf(
        sheet,
        sheet.weapons.filter((weapon) => !weapons.includes(weapon)),
      ) || undefined,
  };
  // Stored data has no keys without a value.
  return JSON.parse(JSON.stringify(made)) as Creature;
}
