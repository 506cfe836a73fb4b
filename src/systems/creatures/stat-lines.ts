import type { Stats, Value } from '#core/engine/sheet.ts';
import { counted, formatNumber, oneLine, signed } from '#core/rules/format.ts';
import { entryName, titleOf, withId } from '#core/rules/lookups.ts';
import { findEntry, type Rules } from '#core/rules/rules.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import type { Creature } from './schema.ts';
import { creatureSheet } from './sheet.ts';
import { sizeOf } from './sizes.ts';

export interface StatLine {
  label: string;
  text: string;
}

/** A creature in words, for a screen or a printed card. */
export interface StatLines {
  /** "Level 1 mook · Medium machine". */
  heading: string;
  /** Life, initiative, Attack, Defence and the resistances. */
  figures: StatLine[];
  attacks: (StatLine & { attack: string; initiative: string })[];
  /** AT, and whatever else it has: a shield, skills, loot. */
  rest: StatLine[];
}

const total = (value: Value): string => formatNumber(value.total);

/** "3", or "Cut 3, Imp 2". */
function byType(figures: { abbreviation: string; amount: number }[]): string {
  if (figures.every(({ amount }) => amount === figures[0]!.amount)) return formatNumber(figures[0]!.amount);
  return figures.map(({ abbreviation, amount }) => `${abbreviation}\u00A0${formatNumber(amount)}`).join(', ');
}

function barrierText({ tables }: Rules, { armour }: Stats): string | false {
  const lines = armour.filter((_line, index) => !tables.damageTypes[index]!.ignoresBarrier);
  const figures = lines.map(({ abbreviation, barrier }) => ({ abbreviation, amount: barrier?.total ?? 0 }));
  return figures.some(({ amount }) => amount > 0) && byType(figures);
}

function attackText(weapon: Weapon): string {
  const { damage, damageType = '', electricalDamage, penetration, range, rangeName, clip, specials } = weapon;
  return [
    damage && `${formatNumber(damage.total)} ${damageType}`,
    electricalDamage && `${formatNumber(electricalDamage.total)} Electricity`,
    penetration.total > 0 && `ignores ${penetration.total} AT`,
    range && `${rangeName?.toLowerCase()} ${formatNumber(range.total)}\u00A0m`,
    clip && counted(clip.total, 'shot'),
    weapon.category === 'explosive' && `carries ${formatNumber(weapon.quantity)}`,
    ...specials.map(({ label }) => label !== damageType && label),
  ]
    .filter(Boolean)
    .join(', ');
}

export function attackLine(weapon: Weapon): StatLines['attacks'][number] {
  const { name, attack, initiative } = weapon;
  return { label: oneLine(name), attack: total(attack), initiative: total(initiative), text: attackText(weapon) };
}

export function shieldText(shield: Stats['shield']): string | undefined {
  return (
    shield &&
    `${total(shield.life)} life, defends at ${total(shield.defence)}, regains ${total(shield.regeneration)} a round`
  );
}

/** By label, and false or missing where there is nothing to say. */
type Texts = Record<string, string | false | undefined>;

export function protectionOf(rules: Rules, stats: Stats): Texts {
  return {
    AT: byType(stats.armour.map(({ abbreviation, protection }) => ({ abbreviation, amount: protection.total }))),
    Barrier: barrierText(rules, stats),
    Shield: shieldText(stats.shield),
  };
}

export function writtenLines(texts: Texts): StatLine[] {
  return Object.entries(texts).flatMap(([label, text]) => (text ? { label, text } : []));
}

function lootText(rules: Rules, { credits, items = [] }: Creature['loot'] = {}): string {
  const things = items.map(({ id, quantity = 1, quality }) =>
    [entryName(rules, id), quality && signed(quality), quantity > 1 && `×\u00A0${formatNumber(quantity)}`]
      .filter(Boolean)
      .join(' '),
  );
  return [...(credits ? [counted(credits, 'credit')] : []), ...things].join(', ');
}

/** The ids that play passes over: slips, or homebrew that is not here. */
export function unknownIn(rules: Rules, { attacks, skills, characteristics, armour, barrier }: Creature): string[] {
  const types = [
    ...attacks.map(({ damageType }) => damageType),
    ...[armour, barrier].flatMap((all) => Object.keys(all ?? {})),
  ];
  const unknown = [
    ...attacks.map(({ weapon }) => weapon).filter((id) => !findEntry(rules, id, 'weapon')),
    ...attacks
      .flatMap(({ specials = [] }) => specials.map(({ id }) => id))
      .filter((id) => !findEntry(rules, id, 'special')),
    ...types.filter((id) => !withId(rules.tables.damageTypes, id)),
    ...Object.keys({ ...skills, ...characteristics }).filter((id) => !rules.values.has(id)),
  ];
  return [...new Set(unknown)].flatMap((id) => (id === undefined ? [] : oneLine(id)));
}

export function headingOf(rules: Rules, creature: Creature): string {
  const { level, grade, kind = 'organic' } = creature;
  return `Level ${level} ${grade} · ${sizeOf(rules, creature).name}${kind === 'organic' ? '' : ` ${kind}`}`;
}

export function statLinesOf(rules: Rules, creature: Creature): StatLines {
  const sheet = creatureSheet(rules, creature);
  const { values, weapons, body } = sheet;
  const skills = Object.keys(creature.skills ?? {}).map(
    (id) => `${rules.values.get(id)?.name ?? titleOf(id)}\u00A0${formatNumber(creature.skills![id]!)}`,
  );
  const rest = {
    ...protectionOf(rules, sheet),
    'Damage resistance': creature.damageResistance && 'rolls no defence',
    'Attacks a round': (creature.attacksPerRound ?? 1) > 1 && `${creature.attacksPerRound}, at no penalty`,
    Speed: `${body.speed} a round${body.flying ? `, flies ${body.flying}` : ''}`,
    Skills: skills.join(', '),
    Loot: lootText(rules, creature.loot),
    'Not in these rules': unknownIn(rules, creature).join(', '),
  };
  // Bare hands are listed only for one who has nothing else.
  const listed = weapons.length > 1 ? weapons.slice(1) : weapons;
  return {
    heading: headingOf(rules, creature),
    figures: writtenLines({
      Life: total(values['life-points']),
      Initiative: total(values.initiative),
      Attack: total(values.attack),
      Defence: creature.damageResistance ? 'None' : total(values.defence),
      PhR: total(values['physical-resistance']),
      MR: total(values['mental-resistance']),
    }),
    attacks: listed.map(attackLine),
    rest: writtenLines(rest),
  };
}
