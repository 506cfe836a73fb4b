import type { Character, Generation } from '#core/character/schema.ts';
import { allowedMethods, methodsAmong, TYPED } from '#core/rules/campaign.ts';
import { allOf, counted, oneOf } from '#core/rules/format.ts';
import { atGrade, valueName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { campaignName } from './house-rules.ts';
import { error, hint, report, todo, unknown } from './problems.ts';
import type { Balance } from './sheet.ts';
import type { Tally } from './tally.ts';
import { generated, HIGHEST_GENERATED, recorded } from './values/generated.ts';

// The core rulebook's five ways to generate characteristics. Dice come in from outside.

export type Method = typeof TYPED;

/** The standard method rerolls anything lower, and then raises its lowest result. */
export const STANDARD = { lowestKept: 4, lowestBecomes: 9 };
export const POOL_DICE = 7;

/** Rolls a method's dice, and returns every one as it fell. */
export function rollGeneration(rules: Rules, method: string, d10: () => number): number[] {
  const count = rules.characteristics.length;
  if (method === 'standard') {
    const rolls: number[] = [];
    while (rolls.filter((roll) => roll >= STANDARD.lowestKept).length < count) rolls.push(d10());
    return rolls;
  }
  const dice: Record<string, number> = { 'best-of-two': count * 2, 'in-order': count, pool: POOL_DICE };
  return Array.from({ length: dice[method] ?? 0 }, d10);
}

/** One die as it fell, and the value that it gave, if it was kept. */
export interface Die {
  face: number;
  gives?: number;
}

export function readDice({ method, rolls = [] }: Generation): Die[] {
  if (method === 'standard') {
    const lowest = rolls.indexOf(Math.min(...rolls.filter((face) => face >= STANDARD.lowestKept)));
    return rolls.map((face, index) => {
      if (face < STANDARD.lowestKept) return { face };
      return { face, gives: index === lowest ? Math.max(face, STANDARD.lowestBecomes) : face };
    });
  }
  if (method === 'best-of-two') {
    return rolls.map((face, index) => {
      const kept = index % 2 === 0 ? face >= (rolls[index + 1] ?? 0) : face > rolls[index - 1]!;
      return kept ? { face, gives: face } : { face };
    });
  }
  return rolls.map((face) => ({ face, gives: face }));
}

/** The values to assign, for the methods that roll one for each characteristic. */
export function rolledValues(generation: Generation | undefined): number[] | undefined {
  if (!generation?.rolls?.length || !['standard', 'best-of-two', 'in-order'].includes(generation.method ?? '')) {
    return undefined;
  }
  return readDice(generation).flatMap(({ gives }) => gives ?? []);
}

/** How often Appearance and wealth were rolled. Dice with no count were rolled at least once. */
export function fortuneAttemptsOf({ generation }: Character): number {
  return generation?.fortuneAttempts ?? (generation?.fortune?.length ? 1 : 0);
}

/** What a value costs under a method that shares out points. */
export function generationCost(rules: Rules, method: string | undefined, value: number): number {
  return method === 'point-buy' ? atGrade(rules.tables.pointBuy.costs, value) : value;
}

export function lowestGenerated(rules: Rules, method: string | undefined): number {
  return method === 'point-buy' ? rules.tables.pointBuy.minimum : 1;
}

/** The points to share out, under the pool and the point buy. */
export function generationPoints(rules: Rules, character: Character): Balance | undefined {
  const { method, rolls = [], budget: own } = character.generation ?? {};
  // In a campaign the GM sets the budget, whatever the file says.
  const budget = rules.campaign || own === undefined ? rules.settings.pointBuyBudget : own;
  if (method !== 'point-buy' && (method !== 'pool' || rolls.length === 0)) return undefined;
  const total = method === 'pool' ? rolls.reduce((sum, roll) => sum + roll, 0) : budget;
  const spent = rules.characteristics.reduce(
    (sum, { id }) => sum + generationCost(rules, method, generated(character, id)),
    0,
  );
  return { total, spent, left: total - spent };
}

function sameValues(a: number[], b: number[], inOrder = false): boolean {
  const arrange = (values: number[]): string => String(inOrder ? values : values.toSorted((x, y) => x - y));
  return arrange(a) === arrange(b);
}

function checkAgainstMethod(tally: Tally): void {
  const { rules, character } = tally;
  const points = generationPoints(rules, character);
  if (points && points.left < 0) {
    const where = rules.campaign && character.generation?.method === 'point-buy' ? ` in ${campaignName(rules)}` : '';
    const message = `The characteristics cost ${points.spent} points of ${points.total}${where}, which is ${-points.left} too many.`;
    report(tally, ['characteristics'], error('overspent', 'characteristics', message));
  } else if (points && points.left > 0) {
    const message = `${counted(points.left, 'characteristic point is', 'characteristic points are')} unspent.`;
    report(tally, ['characteristics'], hint('unspent', 'characteristics', message));
  }

  const rolled = rolledValues(character.generation);
  const values = rules.characteristics.map(({ id }) => generated(character, id));
  if (rolled && !sameValues(rolled, values, character.generation?.method === 'in-order')) {
    const message = `The characteristics are not the values that were rolled (${rolled.join(', ')}).`;
    report(tally, ['characteristics'], error('not-allowed', 'characteristics', message));
  }

  const fortune = character.generation?.fortune;
  if (
    fortune?.length &&
    !sameValues(fortune, [generated(character, 'appearance'), generated(character, 'wealthRoll')])
  ) {
    const message = `Appearance and wealth are not the two dice that were rolled (${fortune.join(' and ')}).`;
    report(tally, ['appearance'], error('not-allowed', 'characteristics', message, { page: 5 }));
  }
}

/**
 * How the values came about. Those that neither dice nor a point buy explain were typed in, whatever method the file
 * names (R61). A character with no values yet has the method that it names, or else the first that is allowed.
 */
export function methodOf(rules: Rules, character: Character): Method {
  const named = methodsAmong(rules).find(({ id }) => id === character.generation?.method);
  if (!character.characteristics) return named ?? allowedMethods(rules)[0]!;
  const isExplained = generationPoints(rules, character) ?? rolledValues(character.generation);
  return (isExplained && named) || TYPED;
}

/** Whether a method needs no dice, so that its values are set by hand. */
export function isByHand(method: Method): boolean {
  return method === TYPED || method.id === 'point-buy';
}

function checkMethodAllowed(tally: Tally): void {
  const { rules, character } = tally;
  if (!rules.campaign?.rules.methods || !character.characteristics) return;
  const allowed = allowedMethods(rules);
  if (allowed.includes(methodOf(rules, character))) return;
  const message = `In ${campaignName(rules)}, characteristics must come from: ${oneOf(allowed.map(({ name }) => name))}.`;
  report(tally, ['generation'], error('not-allowed', 'method', message, { ruling: 'R61' }));
}

export function checkGeneration(tally: Tally): void {
  const { rules, character } = tally;
  const ids = rules.characteristics.map(({ id }) => id);
  const nameOf = (id: string): string => (id === 'wealthRoll' ? 'the wealth die' : valueName(rules, id));
  for (const id of Object.keys(character.characteristics ?? {})) {
    if (!ids.includes(id)) report(tally, ['characteristics', id], unknown(id, 'a characteristic'));
  }

  const all = [...ids, 'appearance', 'wealthRoll'];
  for (const id of all) {
    const value = generated(character, id);
    const lowest = ids.includes(id) ? lowestGenerated(rules, character.generation?.method) : 1;
    if (value >= lowest && value <= HIGHEST_GENERATED) continue;
    const message = `A value of ${value} is out of range for ${nameOf(id)}, which is generated from ${lowest} to ${HIGHEST_GENERATED}.`;
    report(
      tally,
      ids.includes(id) ? ['characteristics', id] : [id],
      error('not-allowed', id, message, { ruling: 'R6' }),
    );
  }

  const missing = all.filter((id) => recorded(character, id) === undefined);
  if (missing.length > 0) {
    const what = missing.length > 3 ? 'your characteristics' : allOf(missing.map(nameOf));
    report(tally, ['characteristics'], todo('characteristics', `Roll or enter ${what}.`, { page: 5 }));
  }
  checkAgainstMethod(tally);
  checkMethodAllowed(tally);
}
