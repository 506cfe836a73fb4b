import { allowedPacks, type Brought, broughtHomebrew } from '../../advice/brought.ts';
import { type Change, changesBetween } from '../../advice/changes.ts';
import { compareVersions, type Comparison } from '../../advice/compare.ts';
import { modulesFor } from '../../character/own-rules.ts';
import type { Character } from '../../character/schema.ts';
import { nameOf } from '../../components/summary-text.ts';
import { houseRulesOf } from '../../engine/describe/house-rules.ts';
import { type Luck, luckOf } from '../../engine/generation-odds.ts';
import type { Sheet } from '../../engine/sheet.ts';
import type { Review } from '../../exchange/check-review.ts';
import type { Rules } from '../../rules/rules.ts';
import type { Campaign } from '../../rules/schema/campaign.ts';
import { rulesWith } from '../../store/rules.ts';
import { sheetOf } from '../../store/sheet-of.ts';

/** A review, worked out under the desk's campaign. */
export interface Case {
  id: string;
  review: Review;
  campaign: Campaign | undefined;
  character: Character;
  name: string;
  rules: Rules;
  sheet: Sheet;
  state: 'waiting' | 'approved' | 'changed';
  /** Since the approved version, or else the one before. Left out if nothing has changed. */
  changes?: Comparison & { numbers: Change[] };
  /** The house rules that only the file has, and those that only the desk has. */
  houseRules: { file: string[]; desk: string[] };
  homebrew: Brought[];
  luck?: Luck;
}

function houseRulesApart(rules: Rules, inFile: Campaign | undefined, onDesk: Campaign | undefined): Case['houseRules'] {
  const [file = [], desk = []] = [inFile, onDesk].map((campaign) => campaign && houseRulesOf(rules, campaign));
  return { file: file.filter((rule) => !desk.includes(rule)), desk: desk.filter((rule) => !file.includes(rule)) };
}

function workOut(id: string, review: Review, campaign: Campaign | undefined): Case {
  const { latest, approved, previous, allowed = [] } = review;
  const { character } = latest;
  const rulesFor = (version: Character): Rules =>
    rulesWith(campaign, allowedPacks(version, allowed), modulesFor(version, campaign));
  const rules = rulesFor(character);
  const sheet = sheetOf(character, rules);
  const earlier = (approved ?? previous)?.character;
  const choices = earlier && compareVersions(rules, earlier, character, sheet.levels[0]!.level);
  const changes =
    choices && choices.rewrites.length + choices.others.length > 0
      ? { ...choices, numbers: changesBetween(sheetOf(earlier, rulesFor(earlier)), sheet) }
      : undefined;
  return {
    id,
    review,
    campaign,
    character,
    rules,
    sheet,
    changes,
    name: nameOf(character),
    state: approved ? (changes ? 'changed' : 'approved') : 'waiting',
    houseRules: houseRulesApart(rules, character.campaign, campaign),
    homebrew: broughtHomebrew(character, campaign, allowed),
    luck: luckOf(rules, character),
  };
}

const worked = new WeakMap<Review, Case>();

/** Typing a comment on one character does not work out the others again. */
export function caseOf(id: string, review: Review, campaign: Campaign | undefined): Case {
  const known = worked.get(review);
  if (!known || known.campaign !== campaign) worked.set(review, workOut(id, review, campaign));
  return worked.get(review)!;
}

export function caseLink({ id }: Case): string {
  return `/review/${encodeURIComponent(id)}`;
}

/** An earlier arrival of the same name, which may be the same character. */
export function namesakeOf({ character, name, review }: Case, cases: Case[]): Case | undefined {
  return cases.find(
    (other) =>
      character.name &&
      other.name.toLowerCase() === name.toLowerCase() &&
      other.review.latest.at < review.latest.at &&
      !review.distinctFrom?.includes(other.id),
  );
}
