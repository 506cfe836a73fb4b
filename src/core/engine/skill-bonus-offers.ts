import type { Path } from '#core/character/schema.ts';
import { bonusesAllowed, SKILL_BONUSES, type SkillBonus } from './levels/skill-bonuses.ts';
import { isWithin } from './problems.ts';
import { isError } from './severity.ts';
import type { Sheet } from './sheet.ts';
import type { Tally } from './tally.ts';
import { levelsOf } from './walk.ts';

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

/** Those that the tally's level may name, or has named without leave. */
export function skillBonusOffers(tally: Tally, { characteristics, problems }: Sheet): SkillBonusOffer[] {
  const { rules, character, level } = tally;
  const levelIndex = level - tally.firstLevel;
  // The natural bonus follows INT as it is now, not as it was then (R18).
  const { modifier } = characteristics.find(({ id }) => id === 'intelligence')!;
  return SKILL_BONUSES.map((bonus) => {
    const path = ['levels', levelIndex, bonus];
    return {
      bonus,
      path,
      named: levelsOf(character)[levelIndex]?.[bonus] ?? [],
      allowed: bonusesAllowed(tally, bonus, level),
      amount: bonus === 'racialBonus' ? rules.settings.racialBonus : Math.max(0, modifier),
      isBroken: problems.some((problem) => isError(problem) && isWithin(problem.path, path)),
    };
  }).filter(({ named, allowed }) => allowed > 0 || named.length > 0);
}
