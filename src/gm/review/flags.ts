import { findMethod } from '#core/rules/campaign.ts';
import type { OnTrust } from './on-trust.ts';
import { fortuneAttemptsOf } from '#core/engine/generation.ts';
import { progressOf } from '#core/engine/log.ts';
import { counted, formatNumber, signed } from '#core/rules/format.ts';
import { MATCH_WORDS } from '#gm/awards/words.ts';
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
  const budget = findMethod(rules, generation?.method).buy ? generation?.budget : undefined;
  return budget === rules.settings.pointBuyBudget ? undefined : budget;
}

/** What a GM takes on trust besides the sheet's own list: levels that the log does not account for. */
export function levelsOnTrust({ rules, sheet, character: { createdAtLevel = 1 }, campaign }: Case): string[] {
  if (sheet.standalone) return [];
  const { gained } = progressOf(rules, sheet);
  const start = campaign?.rules.startingLevel ?? 1;
  return [
    createdAtLevel > start && `Created at level ${createdAtLevel}`,
    gained < 0 && sheet.levels.length > start && `Level ${sheet.level} taken ${formatNumber(-gained)} XP early`,
  ].filter((text) => text !== false);
}

export function isOutOfDate({ houseRules, homebrew }: Case): boolean {
  return houseRules.isOutOfDate || homebrew.some(({ state }) => state === 'older');
}

const MOST_NAMED = 3;

function flag(tone: Flag['tone'], text: string | false | 0 | undefined): Flag[] {
  return text ? [{ tone, text }] : [];
}

/** What is taken on trust and not approved yet. Points, gifts and money are said outright. */
function trustFlags({ trusted }: Case): Flag[] {
  const open = trusted.filter(({ isApproved }) => !isApproved);
  const of = (wanted: OnTrust['kind']): OnTrust[] => open.filter(({ kind }) => kind === wanted);
  const named = (some: OnTrust[], one: string, several?: string): string[] =>
    some.length > MOST_NAMED ? [counted(some.length, one, several)] : some.map(({ text }) => text);
  const logged = (key: 'credits' | 'experience', unit: string): string[] => {
    const total = of('log').reduce((sum, { gains }) => sum + Math.max(0, gains?.[key] ?? 0), 0);
    return total > 0 ? [`${signed(total)} ${unit} in the log`] : [];
  };
  const warnings = [
    ...named(of('adjustment'), 'adjustment'),
    ...named(of('price'), 'gift or price of its own', 'gifts or prices of its own'),
    ...logged('credits', 'CR'),
    ...logged('experience', 'XP'),
  ];
  const others = of('other').length;
  return [
    ...[...new Set(warnings)].map((text): Flag => ({ tone: 'warn', text })),
    ...flag('neutral', others && `${formatNumber(others)}${warnings.length > 0 ? ' more' : ''} for you to check`),
  ];
}

function awardFlags({ awards }: Case, tone: Flag['tone']): Flag[] {
  const these = awards.filter(({ state, isApproved }) => MATCH_WORDS[state].tone === tone && !isApproved);
  if (tone === 'neutral') return flag(tone, these.length && `${counted(these.length, 'award')} not taken up yet`);
  if (these.length > MOST_NAMED) return flag(tone, `${counted(these.length, 'award')} not as you gave them`);
  const texts = these.map(({ state, title }) => `Award “${title}”: ${MATCH_WORDS[state].label.toLowerCase()}`);
  return [...new Set(texts)].map((text) => ({ tone, text }));
}

/** What needs a look besides the verdict, gravest first. */
export function flagsOf(one: Case): Flag[] {
  const { changes, state, houseRules, homebrew, luck } = one;
  const rewrites = state === 'changed' ? changes!.rewrites.length : 0;
  const altered = homebrew.filter((brought) => brought.state === 'altered').length;
  const waiting = homebrew.filter((brought) => brought.state === 'new' || brought.state === 'changed').length;
  const budget = ownBudget(one);
  const fortunes = fortuneAttemptsOf(one.character);
  return [
    flag('bad', rewrites && `${counted(rewrites, 'edit')} to approved choices`),
    awardFlags(one, 'bad'),
    flag('bad', altered && 'Homebrew differs from yours'),
    flag('bad', luck && !luck.diceFit && 'Dice do not fit the method'),
    flag('warn', houseRules.file.length > 0 && `Brings ${counted(houseRules.file.length, 'house rule')}`),
    flag('warn', waiting && `${counted(waiting, 'homebrew entry', 'homebrew entries')} to allow`),
    flag('warn', budget !== undefined && `Brings a point budget of ${formatNumber(budget)}`),
    flag('warn', luck?.diceFit && luck.chance < RARE && `Rare characteristics: ${chanceText(luck.chance)}`),
    ...levelsOnTrust(one).map((text) => flag('warn', text)),
    awardFlags(one, 'warn'),
    trustFlags(one),
    awardFlags(one, 'neutral'),
    flag('neutral', luck && luck.attempts > 1 && `Rolled ${formatNumber(luck.attempts)} times`),
    flag('neutral', fortunes > 1 && `Appearance and wealth rolled ${formatNumber(fortunes)} times`),
    flag('neutral', luck && !luck.hasDice && 'Typed characteristics'),
    flag('neutral', isOutOfDate(one) && 'Lacks your latest changes to the campaign'),
  ].flat();
}
