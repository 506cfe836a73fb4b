import { isBanned } from '#core/rules/campaign.ts';
import { formatCredits, oneLine } from '#core/rules/format.ts';
import { packOf } from '#core/rules/homebrew.ts';
import type { Rules } from '#core/rules/rules.ts';
import { OWN_PACK } from '#core/rules/schema/homebrew.ts';
import { error, hint, report } from './problems.ts';
import type { Fault } from './sheet.ts';
import type { Tally } from './tally.ts';

// The checks that only a campaign brings.

/** Fit to stand in a line or a message. */
export function campaignName({ campaign }: Rules): string {
  return oneLine(campaign?.name ?? '');
}

export function banFaults(rules: Rules, { id, name }: { id: string; name: string }): Fault[] {
  if (!isBanned(rules, id)) return [];
  return [error('not-allowed', id, `${name} is banned in ${campaignName(rules)}.`, { ruling: 'R61' })];
}

/** `price` is what one of the thing was bought for, so a gift or loot is never too dear. */
export function availabilityFaults(rules: Rules, { id, name }: { id: string; name: string }, price: number): Fault[] {
  const community = rules.tables.communities.find((one) => one.id === rules.campaign?.rules.community);
  if (!community || price <= community.largestPurchase) return [];
  const most = formatCredits(community.largestPurchase);
  const message = `${name} costs ${formatCredits(price)}, and the largest purchase in ${campaignName(rules)} is ${most}.`;
  return [error('not-allowed', id, message, { page: 40, ruling: 'R62' })];
}

export function checkStartingLevel(tally: Tally): void {
  const { rules, character, level, levels } = tally;
  const start = rules.campaign?.rules.startingLevel;
  if (start === undefined) return;
  const { createdAtLevel = 0 } = character;
  const rule = `${campaignName(rules)} starts at level ${start}`;
  if (createdAtLevel > start) {
    const message = `${rule}, but this character was created at level ${createdAtLevel}.`;
    report(tally, ['createdAtLevel'], error('not-allowed', 'level', message, { ruling: 'R61' }));
  } else if (levels.length < start) {
    const message = `${rule}, so you may go up from level ${level}.`;
    report(tally, ['createdAtLevel'], hint('unspent', 'level', message, { ruling: 'R61' }));
  }
}

/** A character's copy of a campaign names its packs without their entries. */
function isOnOffer({ campaign }: Rules, packId: string, id: string): boolean {
  const entries = campaign?.packs?.find((pack) => pack.id === packId)?.entries;
  return !!entries && (entries.length === 0 || entries.some((entry) => entry.id === id));
}

/** R44: homebrew that the campaign does not bring. */
export function trustHomebrew(tally: Tally): void {
  const { rules } = tally;
  if (rules.homebrew.length === 0) return;
  const skills = rules.skills.flatMap((entry) => {
    const bought = tally.bought.get(entry.id);
    if (bought?.path) return { entry, path: bought.path };
    const level = bought?.levels[0];
    return level === undefined ? [] : { entry, path: ['levels', level - tally.firstLevel, 'abilities', entry.id] };
  });
  const owned = rules.systems.flatMap((system) => system.owned?.(tally) ?? []);
  const listed = new Set<string>();
  for (const { entry, path } of [...tally.holdings, ...skills, ...owned]) {
    const pack = packOf(rules, entry.id);
    if (!pack || listed.has(entry.id) || isOnOffer(rules, pack.id, entry.id)) continue;
    listed.add(entry.id);
    const origin = pack.id === OWN_PACK ? 'a custom item' : `homebrew from ${pack.name}`;
    tally.trusted.push({ text: oneLine(`${entry.name}: ${origin}`), path });
    const message = oneLine(`${entry.name} is not part of ${rules.campaign?.name}, so your GM must allow it.`);
    if (rules.campaign) report(tally, path, hint('outside-campaign', entry.id, message, { ruling: 'R44' }));
  }
}
