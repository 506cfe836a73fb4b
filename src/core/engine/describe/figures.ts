import { counted, formatCredits, formatNumber, signed } from '#core/rules/format.ts';
import { atGrade, entryName, listOf, titleOf, valueName } from '#core/rules/lookups.ts';
import { findEntry, type Rules } from '#core/rules/rules.ts';
import type { Entry, EntryOf } from '#core/rules/schema/entries.ts';
import type { ValueRule } from '#core/rules/schema/values.ts';
import { suitPrice } from '#systems/gear/list-prices.ts';
import { techPointPrice } from '#systems/gear/prices.ts';
import { moduleEffect } from '#systems/machines/ship/sheet.ts';
import { PICK_LISTS } from '#core/engine/picks/lists.ts';
import { creationPointsOf } from './profile.ts';

// An entry's figures as the book prints them, in nobody's hands.

export type Figure = [name: string, text: string];
type Figures = Record<string, string | number | false | undefined>;

function listed(figures: Figures): Figure[] {
  return Object.entries(figures).flatMap(([name, figure]): Figure[] =>
    figure || figure === 0 ? [[name, typeof figure === 'number' ? formatNumber(figure) : figure]] : [],
  );
}

function nameIn(rows: { id: string; name: string }[], id: string | undefined): string | undefined {
  return id && (rows.find((row) => row.id === id)?.name ?? titleOf(id));
}

function pointsText(rules: Rules, entry: Entry, points: number): string {
  const list = Object.values(PICK_LISTS).find(({ kinds }) => kinds.includes(entry.kind));
  const budget = rules.values.get(list?.budget ?? 'tech-points');
  return budget?.kind === 'budget' ? counted(points, ...budget.units) : formatNumber(points);
}

function creditsOf(rules: Rules, entry: Entry, grade: number): number | undefined {
  if (entry.kind === 'armour') return entry.price ?? suitPrice(entry.requirement);
  if (entry.kind === 'cybernetic') return atGrade(entry.credits, grade);
  if (entry.kind === 'technology' && !entry.free)
    return techPointPrice(atGrade(entry.cost ?? 0, grade), rules.tables.technologyPrices.new);
  return 'price' in entry ? entry.price : undefined;
}

/** What one grade costs in points, credits and power. */
export function costsOf(rules: Rules, entry: Entry, grade = 1): Figure[] {
  const [points, credits] = [atGrade(entry.cost, grade), creditsOf(rules, entry, grade)];
  const power = entry.kind === 'technology' && atGrade(entry.power, grade);
  return listed({
    [entry.kind === 'disadvantage' ? 'Gives' : 'Cost']: points !== undefined && pointsText(rules, entry, points),
    Price: credits !== undefined && formatCredits(credits),
    Power: typeof power === 'number' && counted(power, 'unit'),
  });
}

/** A figure to which the item's own effects add: Power Fist's damage is “+40 (50 in all)”, on top of a fist's 10. */
function withOwnBonus(item: Entry, id: string, base: number | undefined, word = formatNumber): string | undefined {
  const bonus = (item.effects ?? [])
    .filter((effect) => effect.kind === 'add')
    .filter(({ on, to, per, if: choice }) => on === 'host' && listOf(to).includes(id) && !per && !choice)
    .reduce((total, { add }) => total + atGrade(add, 1), 0);
  if (bonus !== 0) return `${signed(bonus)} (${word((base ?? 0) + bonus)} in all)`;
  return base === undefined ? undefined : word(base);
}

function weaponFigures(rules: Rules, weapon: EntryOf<'weapon'>): Figures {
  const { rangeBands, weaponClasses, damageTypes } = rules.tables;
  const specials = weapon.specials?.map(({ id, amount }) => {
    const special = findEntry(rules, id, 'special')!;
    return (special.label ?? special.name).replace('{n}', String(amount ?? special.amount));
  });
  return {
    Class: nameIn(weaponClasses, weapon.class),
    Damage: withOwnBonus(weapon, 'damage', weapon.damage),
    Type: weapon.damage !== undefined && nameIn(damageTypes, weapon.damageType),
    Speed: withOwnBonus(weapon, 'speed', weapon.speed, signed),
    'AT ignored': withOwnBonus(weapon, 'penetration', weapon.penetration),
    'Required STR': withOwnBonus(weapon, 'required-strength', weapon.requiredStrength),
    Strength: withOwnBonus(weapon, 'strength', weapon.strength),
    Clip: withOwnBonus(weapon, 'clip', weapon.clip),
    Range: typeof weapon.range === 'number' ? `${weapon.range} m` : nameIn(rangeBands, weapon.range),
    Special: specials?.join(', '),
  };
}

function ownFigures(rules: Rules, item: Entry | ValueRule): Figures {
  switch (item.kind) {
    case 'weapon':
      return weaponFigures(rules, item);
    case 'armour': {
      const protection = rules.tables.damageTypes.map(
        ({ id, name }) => [name, withOwnBonus(item, id, item.protection[id] ?? 0)] as const,
      );
      return { ...Object.fromEntries(protection), 'Wear Armour': withOwnBonus(item, 'requirement', item.requirement) };
    }
    case 'ship-frame':
      return {
        Size: nameIn(rules.starships.sizes, item.size),
        Manoeuvre: item.manoeuvre,
        Mass: item.mass,
        Slots: item.slots,
      };
    case 'ship-module':
      return {
        Slots: item.slots ?? '1 or more, each at the price',
        'Power drawn': item.power,
        Gives: item.gives !== undefined && moduleEffect(item.role, item.gives),
      };
    case 'race':
      return { 'Creation points': creationPointsOf(rules, item) };
    case 'class':
      return { Archetype: item.archetypes.map((id) => nameIn(rules.tables.archetypes, id)).join(', ') };
    case 'splice':
      return { 'Genetic limit': item.limit };
    case 'maker':
      return { Price: `× ${item.priceFactor}` };
    case 'technology':
      return { 'Fitted to': item.slot !== 'personal' && titleOf(item.fits ?? item.slot) };
    case 'cybernetic':
      return { 'Comes with': item.includes && entryName(rules, item.includes) };
    case 'robot-frame':
      return { Check: item.check, Manoeuvre: item.manoeuvre, Mass: item.mass };
    case 'robot-component':
      return { Check: signed(item.check) };
    case 'access-panel':
      return { 'Security check': item.difficulty ?? 'Wireless only' };
    case 'skill':
      return { Characteristic: valueName(rules, item.characteristic), Untrained: item.knowledge && 'Unusable' };
    case 'primary':
      return {
        Characteristic: item.characteristic && valueName(rules, item.characteristic),
        Buys: item.buys && valueName(rules, item.buys),
      };
    default:
      return { Abbreviation: 'abbreviation' in item && item.abbreviation };
  }
}

/** Everything but its costs. */
export function figuresOf(rules: Rules, item: Entry | ValueRule): Figure[] {
  return listed(ownFigures(rules, item));
}

/** A class's DP for a point of each ability or field. */
export function classCostsOf(rules: Rules, entry: EntryOf<'class'>): Figure[] {
  const ids = [...rules.primaries, ...rules.fields, ...rules.skills].map(({ id }) => id);
  const costs = ids.map((id) => [
    rules.groups.get(id)?.field ?? valueName(rules, id),
    entry.closed?.includes(id) ? 'Closed' : entry.costs[id],
  ]);
  return listed(Object.fromEntries(costs) as Figures);
}
