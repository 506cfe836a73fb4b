import type { Part } from '#core/engine/optional/parts.ts';
import { error, hint, report } from '#core/engine/problems.ts';
import { charge, type Tally } from '#core/engine/tally.ts';
import { summed } from '#core/engine/values/sums.ts';
import { totalOf } from '#core/engine/values/values.ts';
import { allOf, counted, formatCredits, formatNumber } from '#core/rules/format.ts';
import { entryName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { hazardCard } from '#systems/sci-fi-additions/exposure/card.ts';
import { type Choices, dataOf } from '#systems/sci-fi-additions/schema.ts';
import { pathTo } from '#systems/sci-fi-additions/stored.ts';
import { ballisticsOf } from '#systems/sci-fi-additions/exposure/guns.ts';
import { healthCard, kitCards } from './cards.ts';
import { hasHelmetOn, isInUse, profileFrom, specialisedName, typeName } from './profile.ts';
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
  if (!typeName(tally.rules, id)) {
    report(
      tally,
      path,
      hint('no-effect', id, `${label} resists nothing in these rules. It is kept, and does nothing.`),
    );
  }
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

function describe(tally: Tally, choices: Choices, tagged: string[]): Part {
  const { rules } = tally;
  const { specialised = [] } = choices;
  const owned = new Set(
    [...tally.items.filter(({ carried }) => carried), ...tally.fittings].map(({ entry }) => entry.id),
  );
  const kit = kitCards(rules).filter(({ id, figures }) => owned.has(id) && figures.length > 0);
  const profile = profileFrom(tally, choices);
  const health = healthCard(rules, profile, totalOf(tally, 'life-points'), totalOf(tally, 'physical-resistance'));
  const count = kit.length + specialised.length;
  return {
    status: count > 0 ? counted(count, 'piece of kit', 'pieces of kit') : undefined,
    sections: [
      { title: 'Surviving space', cards: [health, hazardCard(rules, profile, tagged)] },
      // Their summaries are in the gear already.
      { title: 'Kit', cards: kit.map(({ id: _id, summary: _summary, ...card }) => card) },
    ],
    gear: specialised.map((one, index) => ({
      name: specialisedName(rules, one) + (one.stored ? ' (stored)' : ''),
      summary: 'Specialised equipment for an extreme environment.',
      effects: [resistanceText(rules, one)],
      price: summed('price', 'Price', [{ label: 'As your GM sets it', amount: Math.max(0, one.paid ?? 0) }]),
      path: pathTo('specialised', index),
    })),
  };
}

export function applyKit(tally: Tally, choices: Choices): () => Part {
  const { specialised = [], spaceWorthy = [] } = choices;
  for (const [index, gear] of specialised.entries()) applySpecialised(tally, gear, index);
  checkFigures(tally, choices);
  checkFittings(tally);
  const guns = tally.items.filter(
    ({ entry, gear }) =>
      gear.status !== 'gone' && spaceWorthy.includes(entry.id) && ballisticsOf(tally.rules, entry.id),
  );
  const tagged = [...new Set(guns.map(({ entry }) => entry.name))];
  if (tagged.length > 0) tally.trusted.push({ text: `Space-worthy: ${allOf(tagged)}`, path: pathTo('spaceWorthy') });
  return () => describe(tally, choices, tagged);
}
