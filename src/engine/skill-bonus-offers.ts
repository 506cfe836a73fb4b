import type { Character, Path } from '../character/schema.ts';
import type { Rules } from '../rules/rules.ts';
import { bonusesAllowed, SKILL_BONUSES, type SkillBonus } from './levels/skill-bonuses.ts';
import { isWithin } from './problems.ts';
import { isError } from './severity.ts';
import { modifierOf } from './values/values.ts';
import { levelsOf, walk } from './walk.ts';

/** One level's natural or racial bonus. */
export interface SkillBonusOffer {
  bonus: SkillBonus;
  path: Path;
  named: string[];
  allowed: number;
  /** What each named skill gains. */
  amount: number;
  isBroken: boolean;
}

/** Those that the level may name, or has named without leave. */
export function skillBonusOffers(rules: Rules, character: Character, levelIndex: number): SkillBonusOffer[] {
  // The natural bonus follows INT as it is now, not as it was then (R18).
  const tally = walk(rules, character);
  return SKILL_BONUSES.map((bonus) => {
    const path = ['levels', levelIndex, bonus];
    return {
      bonus,
      path,
      named: levelsOf(character)[levelIndex]?.[bonus] ?? [],
      allowed: bonusesAllowed(tally, bonus, tally.firstLevel + levelIndex),
      amount: bonus === 'racialBonus' ? rules.settings.racialBonus : Math.max(0, modifierOf(tally, 'intelligence')),
      isBroken: tally.problems.some((problem) => isError(problem) && isWithin(problem.path, path)),
    };
  }).filter(({ named, allowed }) => allowed > 0 || named.length > 0);
}
