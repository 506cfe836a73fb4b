import { modulesFor } from '#systems/registry.ts';
import { allowedPacks, type Brought, broughtHomebrew, ownChoices } from './brought.ts';
import { isEarlierCopy, type Past } from '#documents/campaign-past.ts';
import { type Change, changesBetween } from '#core/advice/changes.ts';
import { compareVersions, type Comparison } from '#core/advice/compare.ts';
import { type OnTrust, onTrust } from './on-trust.ts';
import type { Character } from '#core/character/schema.ts';
import { nameOf } from '#documents/summary-text.ts';
import { houseRulesOf } from '#core/engine/describe/house-rules.ts';
import { type Luck, luckOf } from '#core/engine/generation-odds.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import type { Review } from './check-review.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import { allowedFor, type Filed, rivalOf } from './reviews.ts';
import { readAt } from '#core/character/edits.ts';
import { everyAward } from '#gm/awards/awards.ts';
import { awardedHomebrew, isWithdrawn, type Match, matchAwards, unawarded } from '#gm/awards/match.ts';
import type { AwardRecord } from '#gm/awards/record.ts';
import { isSame } from '#core/character/same.ts';
import { rulesWith } from '#documents/rules.ts';
import { sheetOf } from '#documents/sheet-of.ts';

/** A review, worked out under the desk's campaign. */
export interface Case extends Filed {
  campaign: Campaign | undefined;
  past: Past;
  character: Character;
  name: string;
  rules: Rules;
  sheet: Sheet;
  state: 'waiting' | 'approved' | 'changed';
  /** Since the approved version, or else the one before. Left out if nothing has changed. */
  changes?: Comparison & { numbers: Change[] };
  /** Those that only the file has, and only the desk. A copy that is merely out of date has none of its own. */
  houseRules: { file: string[]; desk: string[]; isOutOfDate: boolean };
  homebrew: Brought[];
  trusted: OnTrust[];
  /** Every award that the GM has given, and how this character stands to those that concern it. */
  records: AwardRecord[];
  awards: Match[];
  luck?: Luck;
}

function houseRulesApart(
  rules: Rules,
  inFile: Campaign | undefined,
  onDesk: Campaign | undefined,
  past: Past,
): Case['houseRules'] {
  const [theirs = [], ours = []] = [inFile, onDesk].map((campaign) => campaign && houseRulesOf(rules, campaign));
  const [file, desk] = [theirs.filter((rule) => !ours.includes(rule)), ours.filter((rule) => !theirs.includes(rule))];
  const isOutOfDate = file.length + desk.length > 0 && !!inFile && !!onDesk && isEarlierCopy(inFile, onDesk, past);
  return { file: isOutOfDate ? [] : file, desk, isOutOfDate };
}

/** Giving back an award that the GM has withdrawn is no edit. */
function excusing({ rewrites, others }: Comparison, earlier: Character, records: AwardRecord[]): Comparison {
  const excused = rewrites.filter(
    ({ earlierPath, after }) =>
      earlierPath.length === 2 &&
      after === undefined &&
      isWithdrawn(records, readAt(earlier, [...earlierPath, 'award'])),
  );
  return { rewrites: rewrites.filter((one) => !excused.includes(one)), others: [...excused, ...others] };
}

function workOut({ id, review }: Filed, campaign: Campaign | undefined, past: Past, records: AwardRecord[]): Case {
  const { latest, approved, previous } = review;
  const { character } = latest;
  const allowed = allowedFor(review, campaign, past);
  const rulesFor = (version: Character): Rules =>
    rulesWith(campaign, allowedPacks(version, allowed), modulesFor(version, campaign));
  const rules = rulesFor(character);
  const sheet = sheetOf(character, rules);
  const earlier = (approved ?? previous)?.character;
  const earlierSheet = earlier && sheetOf(earlier, rulesFor(earlier));
  const [was, is] = [earlier, character].map((version) => version && ownChoices(version, campaign, past));
  const choices = was && excusing(compareVersions(rules, was, is!, sheet.levels[0]!.level), was, records);
  const isChanged = choices && choices.rewrites.length + choices.others.length > 0;
  const changes = isChanged ? { ...choices, numbers: changesBetween(rules, earlierSheet!, sheet) } : undefined;
  const modifier = sheet.values['experience-per-game'].total;
  const desk = { rules, records, filed: { id, review }, modifier };
  const given = awardedHomebrew(records, character);
  return {
    id,
    review,
    campaign,
    past,
    character,
    rules,
    sheet,
    changes,
    name: nameOf(character),
    state: approved ? (changes ? 'changed' : 'approved') : 'waiting',
    houseRules: houseRulesApart(rules, character.campaign, campaign, past),
    homebrew: broughtHomebrew(character, campaign, allowed, past).filter(
      ({ entry, state }) => state !== 'allowed' || !given.some((one) => isSame(one, entry)),
    ),
    records,
    awards: matchAwards(desk),
    trusted: onTrust(
      character,
      unawarded(desk, character, sheet),
      approved && unawarded(desk, approved.character, earlierSheet!),
    ),
    luck: luckOf(rules, character),
  };
}

const worked = new WeakMap<Review, Case>();

/** Typing a comment on one character does not work out the others again. */
export function caseOf(filed: Filed, campaign: Campaign | undefined, past: Past, records = everyAward()): Case {
  const known = worked.get(filed.review);
  if (!known || known.campaign !== campaign || known.past !== past || known.records !== records)
    worked.set(filed.review, workOut(filed, campaign, past, records));
  return worked.get(filed.review)!;
}

/** An earlier arrival that may be the same character: one with its id, or else its name. */
export function namesakeOf(one: Case, cases: Case[]): Case | undefined {
  const isApart = (a: Case, b: Case): boolean => a.review.heldFor === b.id || !!a.review.distinctFrom?.includes(b.id);
  const isNamesake = (other: Case): boolean =>
    !!one.character.name &&
    other.name.toLowerCase() === one.name.toLowerCase() &&
    other.review.latest.at < one.review.latest.at &&
    !isApart(one, other) &&
    !isApart(other, one);
  return rivalOf(one, cases) ?? cases.find(isNamesake);
}
