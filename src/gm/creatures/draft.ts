import { packOf } from '#core/rules/homebrew.ts';
import { rowForValue } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { attackFrom } from '#systems/creatures/from-character.ts';
import type { Creature, CreatureAttack } from '#systems/creatures/schema.ts';
import { creatureSheet } from '#systems/creatures/sheet.ts';
import { sizeOf } from '#systems/creatures/sizes.ts';

type Figures = Pick<Creature, 'life' | 'initiative' | 'attack' | 'defence'>;

/** A creature in its form. A figure that is left empty follows the others, and `fields` has the rest. */
export interface Draft {
  fields: Creature;
  typed: Partial<Figures>;
}

/** R139: our figures for an ordinary fighter. */
const USUAL_COMBAT = 40;
const COMBAT_EACH_LEVEL = 10;

/** What stands for each figure until it is typed. Life is the core rules' for its CON, times the multiple with damage resistance. */
export function usualFigures(rules: Rules, creature: Creature): Figures {
  const size = sizeOf(rules, creature);
  const { life } = rowForValue(rules, creature.characteristics?.constitution ?? size.build);
  const combat = USUAL_COMBAT + creature.level * COMBAT_EACH_LEVEL;
  return {
    life: life * (creature.damageResistance ? size.lifeMultiple : 1),
    initiative: size.initiative,
    attack: combat,
    defence: combat,
  };
}

export function draftOf(rules: Rules, creature: Creature): Draft {
  const { life, initiative, attack, defence } = creature;
  const usual = usualFigures(rules, creature);
  const typed = {
    attack,
    defence,
    ...(life !== usual.life && { life }),
    ...(initiative !== usual.initiative && { initiative }),
  };
  return { fields: creature, typed };
}

export function blankDraft(id: string): Draft {
  const figures = { life: 1, initiative: 0, attack: 0, defence: 0 };
  return { fields: { id, name: '', level: 1, grade: 'regular', size: 'medium', ...figures, attacks: [{}] }, typed: {} };
}

/** A homebrew weapon's figures are written out, since the fight that the creature joins may not have its pack. */
export function attackWith(rules: Rules, creature: Creature, weapon: string): CreatureAttack {
  if (!packOf(rules, weapon)) return weapon ? { weapon } : {};
  const sheet = creatureSheet(rules, { ...creature, attacks: [{ weapon }] });
  return attackFrom(rules, sheet, sheet.weapons.at(-1)!);
}

/** What it would be saved as. Only its name may be missing. */
export function creatureOf(rules: Rules, { fields, typed }: Draft): Creature {
  const usual = usualFigures(rules, fields);
  const { name, attacks, summary, notes, tags, shield, loot } = fields;
  const unlessEmpty = <Group extends object>(group?: Group): Group | undefined =>
    Object.values(group ?? {}).some((one) => one !== undefined) ? group : undefined;
  const whole: Creature = {
    ...fields,
    name: name.trim(),
    life: typed.life ?? usual.life,
    initiative: typed.initiative ?? usual.initiative,
    attack: typed.attack ?? usual.attack,
    defence: typed.defence ?? usual.defence,
    attacks: attacks.map((one) => ({ ...one, name: one.name?.trim() || (one.weapon ? undefined : 'Natural attack') })),
    shield: shield?.life ? shield : undefined,
    skills: unlessEmpty(fields.skills),
    characteristics: unlessEmpty(fields.characteristics),
    tags: unlessEmpty(tags?.map((tag) => tag.trim()).filter(Boolean)),
    loot: loot?.credits || loot?.items?.length ? loot : undefined,
    summary: summary?.trim() || undefined,
    notes: notes?.trim() || undefined,
  };
  // Stored data has no keys without a value.
  return JSON.parse(JSON.stringify(whole)) as Creature;
}
