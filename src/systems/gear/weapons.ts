import { counted, oneLine } from '#core/rules/format.ts';
import { atGrade, specialLabel, titleOf } from '#core/rules/lookups.ts';
import { findEntry } from '#core/rules/rules.ts';
import { FIGURES } from './scopes.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { hostNotes } from '#core/engine/describe/effects.ts';
import { knacksIn } from '#core/engine/knacks.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import type { Special, Weapon } from './lines.ts';
import { type Contribution, contributionsTo, flagged, type Tally } from '#core/engine/tally.ts';
import { qualityLines } from './armour.ts';
import type { Parts } from '#core/engine/values/stages.ts';
import {
  masteriesAt,
  modifierLine,
  rollFor,
  totalOf,
  totalParts,
  valueLine,
  valueOf,
} from '#core/engine/values/values.ts';
import { sensoryIncrement } from '#core/engine/body.ts';
import { remembered } from '#core/rules/remembered.ts';
import { type Item, itemName, newItem } from './items.ts';

type WeaponEntry = EntryOf<'weapon'>;

/** The class that training in this weapon goes by. An exotic weapon is a class of its own (R34). */
function trainingClass(entry: WeaponEntry): string | undefined {
  return entry.class === 'exotic' ? entry.id : entry.class;
}

const scopesOf = remembered((entry: WeaponEntry): string[] =>
  ['weapon', trainingClass(entry), entry.category, ...(entry.tags ?? [])].filter((scope) => scope !== undefined),
);

function contributionsFor(tally: Tally, item: Item, entry: WeaponEntry, figure: string): Contribution[] {
  const contributions = [...(item.pool.get(figure) ?? [])];
  for (const scope of scopesOf(entry)) contributions.push(...contributionsTo(tally, figure, scope));
  return contributions;
}

function specialsOf(tally: Tally, item: Item, entry: WeaponEntry): Special[] {
  const added = contributionsFor(tally, item, entry, 'special').flatMap(({ effect, holding }) =>
    effect.kind === 'special'
      ? [{ id: effect.special, amount: effect.amount && atGrade(effect.amount, holding.grade) }]
      : [],
  );
  // Of one quality from two sources, the greater stands.
  const all = [...(entry.specials ?? []), ...added].toSorted((a, b) => (a.amount ?? 0) - (b.amount ?? 0));
  return [...new Map(all.map(({ id, amount }) => [id, amount]))].map(([id, amount]) => {
    const special = findEntry(tally.rules, id, 'special')!;
    const harder = special.resisted ? item.qualitySteps * tally.rules.tables.qualityStep.resistance : 0;
    const figure = (amount ?? special.amount ?? 0) + harder;
    const label = specialLabel(special, figure);
    return { id, amount: figure, label, summary: special.summary, page: special.page };
  });
}

function rangeOf(tally: Tally, item: Item, entry: WeaponEntry): Pick<Weapon, 'range' | 'rangeName' | 'bands'> {
  const { range, page } = entry;
  const { rangeBands, rangePenalties } = tally.rules.tables;
  if (typeof range === 'number') {
    const base = [{ label: 'Reach', amount: range, page }];
    return { range: totalParts(tally, { id: 'range', name: 'Reach in metres', base }), rangeName: 'Reach', bands: [] };
  }
  const band = rangeBands.find(({ id }) => id === range);
  if (!band) return { rangeName: range && titleOf(range), bands: [] };
  const increment = sensoryIncrement(tally, 'range-perception', band, 'Range increment in metres');
  const contributions = contributionsFor(tally, item, entry, 'range-penalty');
  const bands = rangePenalties.map((amount, index) => ({
    upTo: index < rangePenalties.length - 1 ? increment.total * (index + 1) : undefined,
    penalty: totalParts(tally, { id: 'range-penalty', name: '', base: [{ label: '', amount }], contributions, max: 0 })
      .total,
  }));
  return { range: increment, rangeName: band.name, bands };
}

interface Figuring {
  /** One of a weapon's figures, with all that is added to it. */
  figure: (id: string, base: Line[], more?: Partial<Parts>) => Value;
  /** The line for a number that its entry gives. */
  own: (amount: number | undefined) => Line[];
  /** A figure that only some weapons have. */
  optional: (id: string, amount: number | undefined, more?: Partial<Parts>) => Value | undefined;
}

function figuring(tally: Tally, item: Item, entry: WeaponEntry): Figuring {
  const figure: Figuring['figure'] = (id, base, more) =>
    totalParts(tally, {
      id,
      name: FIGURES.get(id)!,
      base,
      contributions: contributionsFor(tally, item, entry, id),
      ...more,
    });
  const own: Figuring['own'] = (amount) => (amount ? [{ label: entry.name, amount, page: entry.page }] : []);
  return {
    figure,
    own,
    optional: (id, amount, more) => (amount === undefined ? undefined : figure(id, own(amount), { min: 0, ...more })),
  };
}

/** What a weapon asks of its wielder. */
export function handlingOf(
  tally: Tally,
  item: Item,
  entry: WeaponEntry,
  { optional } = figuring(tally, item, entry),
): Pick<Weapon, 'trained' | 'className' | 'requiredStrength'> {
  const weaponClass = trainingClass(entry);
  // A robot knows whatever is built into it (R71).
  const trained = !weaponClass || !!tally.machine || flagged(tally, 'weapon-trained', weaponClass) !== undefined;
  return {
    trained,
    className:
      entry.class === 'exotic' ? 'Exotic' : tally.rules.tables.weaponClasses.find(({ id }) => id === entry.class)?.name,
    requiredStrength: optional('required-strength', entry.requiredStrength),
  };
}

/** What handling the weapon badly takes from both attack and initiative. */
function handlingLines(tally: Tally, trained: boolean, requiredStrength: Value | undefined): Line[] {
  const missing = (requiredStrength?.total ?? 0) - totalOf(tally, 'strength');
  const lines: Line[] = [];
  if (!trained) {
    lines.push({
      label: 'Weapon class not trained',
      amount: totalOf(tally, 'unfamiliar-weapon'),
      page: 57,
      ruling: 'R34',
    });
  }
  if (missing > 0) {
    const amount = missing * tally.rules.settings.missingStrengthPenalty;
    lines.push({ label: 'Too heavy', detail: `${counted(missing, 'point')} of STR short`, amount, page: 52 });
  }
  return lines;
}

/** An enlarged weapon's damage is rounded down to a multiple of this. */
const DAMAGE_STEP = 5;

/** R66: size multiplies the listed damage alone. */
function sizeLines({ size }: Item, { damage = 0 }: WeaponEntry): Line[] {
  if (!size) return [];
  const amount = Math.floor((damage * size.factor) / DAMAGE_STEP) * DAMAGE_STEP - damage;
  return amount > 0 ? [{ label: `${size.name} weapon`, detail: `× ${size.factor}`, amount, ruling: 'R66' }] : [];
}

/** A weapon's figures in this character's hands. */
export function weaponOf(tally: Tally, item: Item, entry: WeaponEntry): Weapon {
  const { qualityStep, rangeBands, damageTypes } = tally.rules.tables;
  const figures = figuring(tally, item, entry);
  const { figure, own, optional } = figures;
  const { trained, className, requiredStrength } = handlingOf(tally, item, entry, figures);
  const handling = handlingLines(tally, trained, requiredStrength);

  const attack = figure('attack', [valueLine(tally, 'attack')], {
    bonuses: [...handling, ...qualityLines(item, qualityStep.attack)],
  });
  const mastery = item.pool.has('opens-with-mastery') ? masteriesAt(attack.total) : 0;
  attack.roll = rollFor(tally, attack.total, figure('fumble', []).total, figure('open', []).total + mastery);
  attack.situational.push(...valueOf(tally, 'attack').situational);

  const speed = figure('speed', own(entry.speed), { bonuses: qualityLines(item, qualityStep.speed) });
  const speedLines = speed.lines.map((line) => ({ ...line, detail: line.detail ?? 'speed' }));
  const initiative = figure('initiative', [valueLine(tally, 'initiative'), ...speedLines], { bonuses: handling });
  initiative.situational.push(...valueOf(tally, 'initiative').situational);

  const addsStrength = entry.category === 'melee' || entry.category === 'natural';
  const damageBonuses = [
    ...sizeLines(item, entry),
    ...(addsStrength ? [modifierLine(tally, 'strength')] : []),
    ...qualityLines(item, qualityStep.damage),
  ];
  const electrical = figure('electrical-damage', []);
  // A flame weapon has no band, and reloads as a short-range one (R52).
  const { reload } = rangeBands.find(({ id }) => id === entry.range) ?? rangeBands[0]!;

  return {
    key: item.gear.uid ?? entry.id,
    id: entry.id,
    name: itemName(tally.rules, item),
    gearIndex: item.index,
    category: entry.category,
    className,
    trained,
    quantity: item.gear.quantity ?? 1,
    attack,
    initiative,
    damage: optional('damage', entry.damage, { bonuses: damageBonuses }),
    damageType: damageTypes.find(({ id }) => id === entry.damageType)?.name,
    damageTypeId: entry.damageType,
    electricalDamage: electrical.total > 0 ? electrical : undefined,
    // Poor quality does not thicken the target's armour.
    penetration: figure('penetration', own(entry.penetration), {
      bonuses: item.qualitySteps > 0 ? qualityLines(item, qualityStep.penetration) : [],
    }),
    critical: figure('critical', []),
    extraAttack: figure('extra-attack', [{ label: 'Base', amount: tally.rules.settings.extraAttackPenalty }]),
    strength: optional('strength', entry.strength),
    requiredStrength,
    ...rangeOf(tally, item, entry),
    clip: optional('clip', entry.clip),
    reload: entry.category === 'firearm' ? optional('reload', reload) : undefined,
    specials: specialsOf(tally, item, entry),
    knacks: knacksIn([item.pool, ...scopesOf(entry).map((scope) => tally.pools.get(scope))]),
    notes: hostNotes(tally, contributionsFor(tally, item, entry, 'note')),
  };
}

/** Bare hands, which everyone has (R36). */
export function bareHands(tally: Tally): Weapon[] {
  const entry = findEntry(tally.rules, 'unarmed', 'weapon');
  return entry ? [weaponOf(tally, newItem(tally, entry, { id: entry.id }), entry)] : [];
}

/** The weapons that a splice, gene or implant grants. */
export function naturalWeapons(tally: Tally): Weapon[] {
  return tally.holdings.flatMap(({ entry, from, options }) => {
    if (entry.kind !== 'weapon' || !from) return [];
    const weapon = weaponOf(tally, newItem(tally, entry, { id: entry.id }), entry);
    return [{ ...weapon, name: oneLine(options.text?.toString() ?? entry.name) }];
  });
}
