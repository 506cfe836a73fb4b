import { counted, formatNumber, oneLine, signed } from '#core/rules/format.ts';
import { atGrade, specialLabel, titleOf, withId } from '#core/rules/lookups.ts';
import { findEntry, type Rules } from '#core/rules/rules.ts';
import { ifAny, summed } from '#core/engine/values/sums.ts';
import { FIGURES } from './scopes.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { hostNotes } from '#core/engine/describe/effects.ts';
import { knacksIn } from '#core/engine/knacks.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import type { Special, Weapon } from './lines.ts';
import { type Contribution, contributionsTo, flagged, type Tally } from '#core/engine/tally.ts';
import { listedLine, qualityLines } from './armour.ts';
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
import { gripOf, lowersShield } from './hands.ts';
import { type Item, itemName, newItem } from './items.ts';

type WeaponEntry = EntryOf<'weapon'>;

/** The class that training in this weapon goes by. An exotic weapon is a class of its own (R34). */
export function trainingClass(entry: WeaponEntry): string | undefined {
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

/** Strength carries a throw only as far as the weapon's quality can bear (R108). */
function throwOf(tally: Tally, item: Item, entry: WeaponEntry): Value | undefined {
  const { usual, least, byStrength } = tally.rules.tables.tactics.throwing;
  const own = entry.range === 'thrown' ? usual : entry.thrown;
  if (own === undefined) return undefined;
  const strength = totalOf(tally, 'strength');
  const reached = byStrength.filter(({ from }, index) => index === 0 || from <= strength);
  const row = reached.findLast(({ quality }) => !quality || quality <= (item.gear.quality ?? 0))!;
  const detail = row === reached.at(-1) ? undefined : `counts as ${row.from} at this quality`;
  const base = [
    { label: entry.name, amount: own, ruling: 'R108' },
    ...ifAny({ label: `Strength ${strength}`, detail, amount: row.metres }),
  ];
  return totalParts(tally, { id: 'thrown', name: 'Thrown range in metres', base, min: least });
}

/** One of a weapon's figures, with all that is added to it. */
function weaponFigure(tally: Tally, item: Item, entry: WeaponEntry, parts: Omit<Parts, 'name'>): Value {
  const contributions = contributionsFor(tally, item, entry, parts.id);
  return totalParts(tally, { name: FIGURES.get(parts.id)!, contributions, ...parts });
}

/** A figure that only some weapons have. */
function optionalFigure(tally: Tally, item: Item, entry: WeaponEntry, id: string, amount?: number): Value | undefined {
  if (amount === undefined) return undefined;
  return weaponFigure(tally, item, entry, { id, base: ifAny(listedLine(entry, amount)), min: 0 });
}

type Handling = Pick<Weapon, 'trained' | 'className' | 'requiredStrength' | 'grip'>;

/** What a weapon asks of its wielder. */
export function handlingOf(tally: Tally, item: Item, entry: WeaponEntry): Handling {
  const weaponClass = trainingClass(entry);
  // A robot knows whatever is built into it (R71).
  const isTaught = entry.shield
    ? !!flagged(tally, 'carries-shield')
    : !weaponClass || !!flagged(tally, 'weapon-trained', weaponClass);
  const grip = gripOf(tally, item, entry);
  const needed = grip?.hands === 1 ? entry.oneHandedStrength : entry.requiredStrength;
  return {
    trained: isTaught || !!tally.machine || !!tally.isTrainedInAll,
    grip,
    className: entry.shield
      ? 'Shield'
      : entry.class === 'exotic'
        ? 'Exotic'
        : withId(tally.rules.tables.weaponClasses, entry.class)?.name,
    requiredStrength: optionalFigure(tally, item, entry, 'required-strength', needed),
  };
}

/** What handling the weapon badly takes from both attack and initiative. */
function handlingLines(tally: Tally, { trained, requiredStrength }: Handling): Line[] {
  const missing = (requiredStrength?.total ?? 0) - totalOf(tally, 'strength');
  const lines: Line[] = [];
  if (!trained) {
    const amount = totalOf(tally, 'unfamiliar-weapon');
    lines.push({ label: 'Weapon class not trained', amount, page: 57, ruling: 'R34' });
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

/** In actions. A flame weapon has no band, and reloads as a short-range one (R52). */
export function reloadOf({ tables: { rangeBands } }: Rules, { range }: WeaponEntry): number {
  return (rangeBands.find(({ id }) => id === range) ?? rangeBands[0]!).reload;
}

function speedOf(tally: Tally, item: Item, entry: WeaponEntry): Value {
  const bonuses = qualityLines(item, tally.rules.tables.qualityStep.speed);
  return weaponFigure(tally, item, entry, { id: 'speed', base: ifAny(listedLine(entry, entry.speed)), bonuses });
}

/** What the shield on the arm takes from the initiative of any weapon but a shield (R122). */
function shieldSpeedLines(tally: Tally, entry: WeaponEntry): Line[] {
  const shield = tally.carriedShield;
  if (!shield || entry.shield) return [];
  const label = shield.entry.name;
  const speed = Math.min(0, speedOf(tally, shield, shield.entry).total);
  const heavy = handlingLines(tally, { ...handlingOf(tally, shield, shield.entry), trained: true });
  return [
    ...ifAny({ label, detail: 'speed', amount: speed, ruling: 'R122' }),
    ...heavy.map(({ detail, amount }) => ({ label, detail, amount, ruling: 'R122' })),
  ];
}

/** What its figures do not show of how it is used. */
function usageNotes(tally: Tally, item: Item, entry: WeaponEntry, { grip }: Handling): string[] {
  const { damageTypes, tactics } = tally.rules.tables;
  const second = withId(damageTypes, entry.secondType);
  const isSlung = entry.shield && item !== tally.carriedShield;
  return [
    grip && (grip.hands === 2 ? 'In two hands' : 'In one hand'),
    second && `Or ${second.name} damage, at ${formatNumber(tactics.secondType)} Attack`,
    entry.shield && `${signed(entry.shield.defence)} Defence${isSlung ? ' when on your arm' : ', already counted'}`,
    lowersShield(tally, item, entry) && 'Attacking with it lowers your shield for the round',
  ].filter((note) => typeof note === 'string');
}

/** A weapon's figures in this character's hands. */
export function weaponOf(tally: Tally, item: Item, entry: WeaponEntry): Weapon {
  const { qualityStep, damageTypes } = tally.rules.tables;
  const figure = (id: string, base: Line[] = [], bonuses?: Line[]): Value =>
    weaponFigure(tally, item, entry, { id, base, bonuses });
  const own = (amount?: number): Line[] => ifAny(listedLine(entry, amount));
  const handling = handlingOf(tally, item, entry);
  const clumsy = handlingLines(tally, handling);

  const attack = figure('attack', [valueLine(tally, 'attack')], [...clumsy, ...qualityLines(item, qualityStep.attack)]);
  const mastery = item.pool.has('opens-with-mastery') ? masteriesAt(attack.total) : 0;
  attack.roll = rollFor(tally, attack.total, figure('fumble').total, figure('open').total + mastery);
  attack.situational.push(...valueOf(tally, 'attack').situational);

  const speed = speedOf(tally, item, entry);
  const speedLines = speed.lines.map((line) => ({ ...line, detail: line.detail ?? 'speed' }));
  const initiative = figure(
    'initiative',
    [valueLine(tally, 'initiative'), ...speedLines],
    [...clumsy, ...shieldSpeedLines(tally, entry)],
  );
  initiative.situational.push(...valueOf(tally, 'initiative').situational);

  const addsStrength = entry.category === 'melee' || entry.category === 'natural';
  const secondHand = handling.grip?.hands === 2 ? modifierLine(tally, 'strength').amount : undefined;
  const damageBonuses = [
    ...sizeLines(item, entry),
    ...(addsStrength ? [modifierLine(tally, 'strength')] : []),
    ...(secondHand ? [{ label: 'Two hands', detail: 'the modifier again', amount: secondHand, ruling: 'R121' }] : []),
    ...qualityLines(item, qualityStep.damage),
  ];
  const damage = { id: 'damage', base: own(entry.damage), bonuses: damageBonuses, min: 0 };
  // Poor quality does not thicken the target's armour.
  const piercing = item.qualitySteps > 0 ? qualityLines(item, qualityStep.penetration) : [];
  const electrical = figure('electrical-damage');

  return {
    key: item.gear.uid ?? entry.id,
    id: entry.id,
    name: itemName(tally.rules, item),
    gearIndex: item.index,
    category: entry.category,
    tags: scopesOf(entry),
    qualitySteps: item.qualitySteps,
    ...handling,
    secondHand,
    defence:
      entry.shield &&
      summed('shield-defence', 'Defence', [{ ...listedLine(entry, entry.shield.defence), ruling: 'R122' }]),
    lowersShield: lowersShield(tally, item, entry) || undefined,
    quantity: item.gear.quantity ?? 1,
    attack,
    initiative,
    damage: entry.damage === undefined ? undefined : weaponFigure(tally, item, entry, damage),
    damageType: withId(damageTypes, entry.damageType)?.name,
    damageTypeId: entry.damageType,
    secondTypeId: entry.secondType,
    electricalDamage: electrical.total > 0 ? electrical : undefined,
    penetration: figure('penetration', own(entry.penetration), piercing),
    critical: figure('critical'),
    extraAttack: figure('extra-attack', [{ label: 'Base', amount: tally.rules.settings.extraAttackPenalty }]),
    strength: optionalFigure(tally, item, entry, 'strength', entry.strength),
    ...rangeOf(tally, item, entry),
    thrown: throwOf(tally, item, entry),
    clip: optionalFigure(tally, item, entry, 'clip', entry.clip),
    reload:
      entry.category === 'firearm'
        ? optionalFigure(tally, item, entry, 'reload', reloadOf(tally.rules, entry))
        : undefined,
    specials: specialsOf(tally, item, entry),
    knacks: knacksIn([item.pool, ...scopesOf(entry).map((scope) => tally.pools.get(scope))]),
    notes: [
      ...usageNotes(tally, item, entry, handling),
      ...hostNotes(tally, contributionsFor(tally, item, entry, 'note')),
    ],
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
