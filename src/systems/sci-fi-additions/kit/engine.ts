import { error, hint, report } from '#core/engine/problems.ts';
import { charge, type Tally } from '#core/engine/tally.ts';
import { allOf, formatCredits, formatNumber } from '#core/rules/format.ts';
import { entryName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { type Choices, dataOf } from '#systems/sci-fi-additions/schema.ts';
import { pathTo } from '#systems/sci-fi-additions/stored.ts';
import { ballisticsOf } from '#systems/sci-fi-additions/exposure/guns.ts';
import { hasHelmetOn, isInUse, specialisedName, typeName } from './profile.ts';
import type { Specialised } from './schema.ts';

export function resistanceText(rules: Rules, { id, partial }: Specialised): string {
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
  for (const [id, name] of Object.entries({ fortitude: 'Fortitude', agility: 'Agility' })) {
    const score = Number(figures[id] ?? 0);
    if (score >= 0 && score <= most) continue;
    const message = `${name} runs from 0 to ${most}, so your ${formatNumber(score)} counts as ${score < 0 ? 0 : most}.`;
    report(tally, pathTo('figures'), hint('no-effect', id, message));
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
export function spaceWorthyGuns({ rules, items }: Tally, { spaceWorthy = [] }: Choices): string[] {
  const guns = items.filter(
    ({ entry, gear }) => gear.status !== 'gone' && spaceWorthy.includes(entry.id) && ballisticsOf(rules, entry.id),
  );
  return [...new Set(guns.map(({ entry }) => entry.name))];
}

export function applyKit(tally: Tally, choices: Choices): void {
  for (const [index, gear] of (choices.specialised ?? []).entries()) applySpecialised(tally, gear, index);
  checkFigures(tally, choices);
  checkFittings(tally);
  const tagged = spaceWorthyGuns(tally, choices);
  if (tagged.length > 0) tally.trusted.push({ text: `Space-worthy: ${allOf(tagged)}`, path: pathTo('spaceWorthy') });
}
