import { oneOf } from '#core/rules/format.ts';
import { atGrade, entryName, valueName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Entry } from '#core/rules/schema/entries.ts';
import type { Requirement } from '#core/rules/schema/requirements.ts';

/** Each reads after "needs", in a character's problems and in the compendium alike. */
export const NEEDED = {
  value: (rules: Rules, id: string, least: number): string =>
    id.endsWith('-limit') ? `a ${valueName(rules, id).toLowerCase()} of ${least}` : `${valueName(rules, id)} ${least}`,
  has: (rules: Rules, id: string, sameItem = false): string =>
    (rules.entries.get(id)?.name ?? `a ${id.replaceAll('-', ' ')}`) + (sameItem ? ' on the same item' : ''),
  rolled: (rules: Rules, id: string, least: number): string => `a generated ${valueName(rules, id)} of ${least}`,
  class: (rules: Rules, id: string): string => `the ${entryName(rules, id)} class`,
  not: (needed: string): string => `you not to have ${needed}`,
};

/** R28. */
export function leastFor(
  { atLeast = 0, perGrade = 0 }: Extract<Requirement, { value: string }>,
  grade: number,
): number {
  return atGrade(atLeast, grade) + perGrade * grade;
}

function describe(rules: Rules, requirement: Requirement, grade: number | undefined): string {
  if ('any' in requirement) return oneOf(requirement.any.map((one) => describe(rules, one, grade)));
  if ('not' in requirement) return NEEDED.not(describe(rules, requirement.not, grade));
  if ('has' in requirement) return NEEDED.has(rules, requirement.has, requirement.sameItem);
  if ('class' in requirement) return NEEDED.class(rules, requirement.class);
  if ('story' in requirement) return `in the story: ${requirement.story}`;
  if ('masteryIn' in requirement)
    return `one mastery in ${valueName(rules, requirement.masteryIn)} for each purchase after the first`;
  if ('rolled' in requirement) {
    const { rolled, atLeast } = requirement;
    if (rolled.startsWith('chosen:')) return `a generated value of ${atLeast} in the one you choose`;
    return NEEDED.rolled(rules, rolled, atLeast);
  }
  const later = requirement.perGrade && !grade ? `, and ${requirement.perGrade} more for each later purchase` : '';
  return NEEDED.value(rules, requirement.value, leastFor(requirement, grade ?? 1)) + later;
}

/** What anyone needs to take an entry: at one grade, or else for every purchase. */
export function describeRequirements(rules: Rules, entry: Entry, grade?: number): string[] {
  return (entry.requires ?? []).map((requirement) => describe(rules, requirement, grade));
}
