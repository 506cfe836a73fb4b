import { error, hint, report } from '#core/engine/problems.ts';
import { charge, type Tally } from '#core/engine/tally.ts';
import { summed } from '#core/engine/values/sums.ts';
import { allOf, counted, formatCredits, formatNumber } from '#core/rules/format.ts';
import { entryName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { hazardCard } from '#systems/sci-fi-additions/exposure/card.ts';
import { type Choices, dataOf } from '#systems/sci-fi-additions/schema.ts';
import { choicesOf, pathTo } from '#systems/sci-fi-additions/stored.ts';
import { ballisticsOf } from '#systems/sci-fi-additions/exposure/guns.ts';
import type { Item, Section } from '#core/blocks.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { moduleSections } from '#systems/bridge/figures.ts';
import { intrusionCard } from '#systems/sci-fi-additions/computers/card.ts';
import { healthCard, kitCards } from './cards.ts';
import { hasHelmetOn, isInUse, specialisedName, typeName } from './profile.ts';
import type { Specialised } from './schema.ts';

function resistanceText(rules: Rules, { id, partial }: Specialised): string {
  return `${partial ? 'Partial' : 'Full'} resistance to ${typeName(rules, id)?.toLowerCase() ?? 'something unknown'}`;
}

function applySpecialised(tally: Tally, gear: Specialised, index: number): void {
  const { id, paid = 0 } = gear;
  const path = pathTo('specialised', index);
  const label = specialisedName(tally.rules, gear);
  charge(tally, 'credits', { label, amount: Math.max(0, paid), path });
  tally.trusted.push({ text: `${label}: ${resistanceText(tally.rules, gear)}, for ${formatCredits(paid)}`, path });
  if (paid < 0) report(tally, path, error('not-allowed', id, `${label} cannot have a price below 0.`));
  const useless = `${label} resists nothing in these rules. It is kept, and does nothing.`;
  if (!typeName(tally.rules, id)) report(tally, path, hint('no-effect', id, useless));
}

function checkFigures(tally: Tally, { figures = {} }: Choices): void {
  const most = dataOf(tally.rules).computers.highestAttribute;
  const { fortitude = 0, agility = 0 } = figures;
  for (const [name, score] of Object.entries({ Fortitude: fortitude, Agility: agility })) {
    if (score >= 0 && score <= most) continue;
    const message = `${name} runs from 0 to ${most}, so your ${formatNumber(score)} counts as ${score < 0 ? 0 : most}.`;
    report(tally, pathTo('figures'), hint('no-effect', name.toLowerCase(), message));
  }
}

function checkFittings(tally: Tally): void {
  const { shields, huds } = dataOf(tally.rules).kit;
  for (const { entry, path, state } of tally.fittings) {
    const isAmong = (kit: { id: string }[]): boolean => state === 'active' && kit.some(({ id }) => id === entry.id);
    const say = (message: string, ruling: string): void =>
      report(tally, path, hint('no-effect', entry.id, message, { ruling }));
    if (isAmong(shields) && isInUse(tally, 'shield')) {
      say(`${entry.name} does not stack with your Personal Shield: while it is up, it takes that one’s place.`, 'S27');
    }
    if (!isAmong(huds)) continue;
    if (!hasHelmetOn(tally)) say(`${entry.name} works only while you have a helmet with a viewport on.`, 'S41');
    if (entry.sameAs && isInUse(tally, entry.sameAs)) {
      say(`${entry.name} adds nothing: ${entryName(tally.rules, entry.sameAs)} already does the same.`, 'S28');
    }
  }
}

/** The names of the guns that the character has, and has tagged. */
function spaceWorthyGuns({ rules, items }: Tally, { spaceWorthy = [] }: Choices): string[] {
  const guns = items.filter(
    ({ entry, gear }) => gear.status !== 'gone' && spaceWorthy.includes(entry.id) && ballisticsOf(rules, entry.id),
  );
  return [...new Set(guns.map(({ entry }) => entry.name))];
}

/** The uid of each thing that is carried or fitted, by its entry's id. */
function ownedIn({ items, fittings }: Tally): Map<string, string> {
  return new Map([
    ...items.filter(({ carried }) => carried).map(({ entry, gear }) => [entry.id, gear.uid!] as const),
    ...fittings.map(({ entry, pick }) => [entry.id, pick.uid!] as const),
  ]);
}

/** Each has the id of its line in the gear, where its summary is already. */
function ownCards(tally: Tally): Item[] {
  const owned = ownedIn(tally);
  const cards = kitCards(tally.rules).filter(({ id, figures }) => owned.has(id) && figures);
  return cards.map((card) => ({ ...card, id: owned.get(card.id)!, summary: undefined }));
}

export function applyKit(tally: Tally, choices: Choices): void {
  for (const [index, gear] of (choices.specialised ?? []).entries()) applySpecialised(tally, gear, index);
  checkFigures(tally, choices);
  checkFittings(tally);
  const tagged = spaceWorthyGuns(tally, choices);
  if (tagged.length > 0) tally.trusted.push({ text: `Space-worthy: ${allOf(tagged)}`, path: pathTo('spaceWorthy') });
}

export function kitStatus(tally: Tally, { specialised = [] }: Choices): string {
  const count = ownCards(tally).length + specialised.length;
  return count > 0 ? counted(count, 'piece of kit', 'pieces of kit') : 'Optional';
}

export function describe(sheet: Sheet, tally: Tally): Section[] {
  const { rules, character } = tally;
  if (!sheet.spacer) return [];
  const choices = choicesOf(character);
  const hazards = hazardCard(rules, sheet.spacer, spaceWorthyGuns(tally, choices));
  const hasJack = ownedIn(tally).has(dataOf(rules).computers.bridge.jack);
  const blocks = [
    { id: 'survival', title: 'Surviving space', items: [healthCard(rules, sheet), hazards] },
    { id: 'kit', title: 'Kit', items: ownCards(tally) },
    { id: 'computers', title: 'Computer systems', items: hasJack ? [intrusionCard(tally)] : [] },
  ];
  const made = (choices.specialised ?? []).map((one) => ({
    id: one.uid ?? one.id,
    name: specialisedName(rules, one) + (one.stored ? ' (stored)' : ''),
    summary: 'Specialised equipment for an extreme environment.',
    effects: [resistanceText(rules, one)],
    price: summed('price', 'Price', [{ label: 'As your GM sets it', amount: Math.max(0, one.paid ?? 0) }]),
  }));
  return moduleSections(rules, 'sci-fi-additions', blocks, made);
}
