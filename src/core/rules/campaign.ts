import { withHomebrew } from './homebrew.ts';
import type { Rules } from './rules.ts';
import type { Campaign } from './schema/campaign.ts';
import type { HomebrewPack } from './schema/homebrew.ts';
import type { Pack } from './schema/pack.ts';
import type { Topic } from './schema/reference.ts';

function revised(topic: Topic): Topic {
  return topic.coreExxetTable ? { ...topic, title: `${topic.title} (Core Exxet)`, table: topic.coreExxetTable } : topic;
}

/** The book under a campaign's house rules, with its homebrew, which wins over any that is given besides. */
export function rulesUnder(book: Pack[], campaign: Campaign | undefined, homebrew: HomebrewPack[] = []): Rules {
  const rules = withHomebrew(book, [...homebrew, ...(campaign?.packs ?? [])]);
  if (!campaign) return rules;
  const settings = { ...rules.settings };
  for (const name of ['pointBuyBudget', 'creationPoints', 'quarterMaximum', 'secondaryMinimum'] as const) {
    settings[name] = campaign.rules[name] ?? settings[name];
  }
  const reference = campaign.rules.damageTable === 'core-exxet' ? rules.reference.map(revised) : rules.reference;
  return { ...rules, campaign, settings, reference };
}

export function isBanned({ campaign }: Rules, id: string): boolean {
  return campaign?.rules.banned?.includes(id) ?? false;
}

export type Method = Rules['tables']['generationMethods'][number];

export const TYPED: Method = {
  id: 'typed',
  name: 'Type in',
  summary: 'Enter values that you rolled at the table, or that your GM gave you.',
};

/** Every way to generate characteristics, or those of them that are named. Names from a later release are passed over. */
export function methodsAmong({ tables }: Rules, ids?: string[]): Method[] {
  const all = [...tables.generationMethods, TYPED];
  const named = all.filter(({ id }) => ids?.includes(id));
  return named.length > 0 ? named : all;
}

export function allowedMethods(rules: Rules): Method[] {
  return methodsAmong(rules, rules.campaign?.rules.methods);
}

/** The method of this id. Values under any other count as typed. */
export function findMethod({ tables }: Rules, id: string | undefined): Method {
  return tables.generationMethods.find((method) => method.id === id) ?? TYPED;
}
