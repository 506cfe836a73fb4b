import { fortuneAttemptsOf } from '../../engine/generation.ts';
import { progressOf } from '../../engine/log.ts';
import { counted, formatNumber } from '../../rules/format.ts';
import type { Case } from './case.ts';

/** Characteristics rarer than this are pointed out. */
export const RARE = 0.05;

export interface Flag {
  text: string;
  tone: 'bad' | 'warn' | 'neutral';
}

/** "42%", "1 in 1,300". */
export function chanceText(chance: number): string {
  if (chance === 0) return 'impossible';
  if (chance < RARE) return `1 in ${formatNumber(Number((1 / chance).toPrecision(2)))}`;
  return chance > 0.99 ? 'over 99%' : `${Math.round(chance * 100)}%`;
}

/** The size of a point buy, where the file sets one that is not the desk's. */
export function ownBudget({ rules, character: { generation } }: Case): number | undefined {
  const budget = generation?.method === 'point-buy' ? generation.budget : undefined;
  return budget === rules.settings.pointBuyBudget ? undefined : budget;
}

/** What a GM takes on trust besides the sheet's own list: levels that the log does not account for. */
export function levelsOnTrust({ rules, sheet, character: { createdAtLevel = 1 }, campaign }: Case): string[] {
  if (sheet.isHangar) return [];
  const { gained } = progressOf(rules, sheet);
  return [
    createdAtLevel > (campaign?.rules.startingLevel ?? 1) && `Created at level ${createdAtLevel}`,
    gained < 0 && `Level ${sheet.level} taken ${formatNumber(-gained)} XP early`,
  ].filter((text) => text !== false);
}

/** What needs a look besides the verdict, gravest first. */
export function flagsOf(one: Case): Flag[] {
  const { changes, state, houseRules, homebrew, luck, sheet } = one;
  const flag = (tone: Flag['tone'], text: string | false | 0 | undefined): Flag[] => (text ? [{ tone, text }] : []);
  const rewrites = state === 'changed' ? changes!.rewrites.length : 0;
  const altered = homebrew.filter((brought) => brought.state === 'altered').length;
  const waiting = homebrew.filter((brought) => brought.state === 'new' || brought.state === 'changed').length;
  const budget = ownBudget(one);
  const fortunes = fortuneAttemptsOf(one.character);
  return [
    flag('bad', rewrites && `${counted(rewrites, 'edit')} to approved choices`),
    flag('bad', altered && 'Alters your homebrew'),
    flag('bad', luck && !luck.diceFit && 'Dice do not fit the method'),
    flag('warn', houseRules.file.length > 0 && `Brings ${counted(houseRules.file.length, 'house rule')}`),
    flag('warn', waiting && `${counted(waiting, 'homebrew entry', 'homebrew entries')} to allow`),
    flag('warn', budget !== undefined && `Brings a point budget of ${formatNumber(budget)}`),
    flag('warn', luck?.diceFit && luck.chance < RARE && `Rare characteristics: ${chanceText(luck.chance)}`),
    ...levelsOnTrust(one).map((text) => flag('warn', text)),
    flag('neutral', luck && luck.attempts > 1 && `Rolled ${formatNumber(luck.attempts)} times`),
    flag('neutral', fortunes > 1 && `Appearance and wealth rolled ${formatNumber(fortunes)} times`),
    flag('neutral', luck && !luck.hasDice && 'Typed characteristics'),
    flag('neutral', sheet.trusted.length > 0 && `${formatNumber(sheet.trusted.length)} on trust`),
  ].flat();
}
