import { EMPTY_SHELF, rulesFor } from '#core/character/own-rules.ts';
import type { Character } from '#core/character/schema.ts';
import { houseRulesOf } from '#core/engine/describe/house-rules.ts';
import { checkDocument } from '#documents/exchange/check-document.ts';
import { holdsLink } from '#documents/exchange/link.ts';
import { readCharacterText } from '#documents/exchange/read-character.ts';
import { rulesUnder } from '#core/rules/campaign.ts';
import { allOf } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import type { Pack } from '#core/rules/schema/pack.ts';
import { withModules } from '#systems/read-packs.ts';
import { modulesFor } from '#systems/registry.ts';
import { readCharacterAt } from './files.ts';
import { NOT_OUR_FORMAT } from '#documents/exchange/check-character.ts';

/** `source` is a file's name, or a link. */
export async function readCampaign(source: string): Promise<{ data: Campaign } | { unreadable: string }> {
  const reading = await (holdsLink(source) ? readCharacterText(source) : readCharacterAt(source));
  if ('character' in reading) return { unreadable: 'This is a character, not a campaign.' };
  if (reading.other) return checkDocument('campaign', reading.other.data);
  return reading === NOT_OUR_FORMAT ? { unreadable: 'This is not a Beyond Science campaign.' } : reading;
}

interface RulesNamed {
  campaign: Pick<Campaign, 'id' | 'name' | 'revision'> | null;
  houseRules: string[];
  homebrew: string[];
}

/** The keys that the JSON report has for it. */
export interface RulesReport {
  applied: RulesNamed;
  /** What the file brought, and was not obeyed. */
  ignored: RulesNamed;
}

function named(campaign: Campaign | undefined): RulesNamed['campaign'] {
  return campaign ? { id: campaign.id, name: campaign.name, revision: campaign.revision } : null;
}

function ignoredOf(book: Pack[], rules: Rules, character: Character, applied: RulesNamed): RulesNamed {
  const { campaign, homebrew = [] } = character;
  const own = campaign ? houseRulesOf(rulesUnder(book, rules.campaign, homebrew), campaign) : [];
  const houseRules = own.filter((sentence) => !applied.houseRules.includes(sentence));
  const obeyed = new Set(rules.homebrew.flatMap(({ entries }) => entries.map((entry) => JSON.stringify(entry))));
  return {
    campaign: houseRules.length > 0 || campaign?.id !== rules.campaign?.id ? named(campaign) : null,
    houseRules,
    homebrew: homebrew.flatMap((pack) =>
      pack.entries
        .filter((entry) => !obeyed.has(JSON.stringify(entry)))
        .map(({ name }) => `${typeof name === 'string' ? name : 'Unnamed'} (${pack.name})`),
    ),
  };
}

/** `given` is what the command was told to check under; without it, the character's own rules apply. */
export async function chooseRules(
  book: Pack[],
  character: Character,
  given: Rules | undefined,
): Promise<[Rules, RulesReport]> {
  const modules = modulesFor(character, given?.campaign);
  const whole = await withModules(book, modules);
  const under = given && modules.length > 0 ? rulesUnder(whole, given.campaign) : given;
  const rules = under ?? rulesFor(whole, character, EMPTY_SHELF);
  const { campaign } = rules;
  const applied = {
    campaign: named(campaign),
    houseRules: campaign ? houseRulesOf(rules, campaign) : [],
    homebrew: [...new Set(rules.homebrew.filter(({ entries }) => entries.length > 0).map(({ name }) => name))],
  };
  return [rules, { applied, ignored: ignoredOf(book, rules, character, applied) }];
}

function linesOf({ campaign, houseRules, homebrew }: RulesNamed): string[] {
  return [
    ...(campaign ? [`Campaign: ${campaign.name}, revision ${campaign.revision}.`] : []),
    ...houseRules,
    ...(homebrew.length > 0 ? [`Homebrew: ${allOf(homebrew)}.`] : []),
  ].map((line) => `  ${line}`);
}

export function rulesText(report: RulesReport): string[] {
  const [applied, ignored] = [linesOf(report.applied), linesOf(report.ignored)];
  return [
    ...(applied.length > 0 ? ['Rules applied: the book, with', ...applied] : ['Rules applied: the book alone.']),
    ...(ignored.length > 0 ? ['In the file, and not obeyed (see --own-rules):', ...ignored] : []),
  ];
}
