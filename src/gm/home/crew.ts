import { nameOf } from '#documents/summary-text.ts';
import type { Character } from '#core/character/schema.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import type { Rules } from '#core/rules/rules.ts';
import { readable } from '#documents/collection.ts';
import { loadModule } from '#documents/modules.ts';
import { gmRecords } from '#documents/own-campaigns.ts';
import { NO_PAST } from '#documents/campaign-past.ts';
import { rulesWith } from '#documents/rules.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { shelf } from '#documents/shelf.ts';
import { BOOK } from '#gm/campaigns/desk-campaign.ts';
import { allowedPacks } from '#gm/review/brought.ts';
import { allowedFor, isInParty, onDesk, reviews, reviewsReady } from '#gm/review/reviews.ts';
import { isHangar } from '#systems/machines/hangar-file.ts';
import { modulesFor } from '#systems/registry.ts';
import { homes } from './documents.ts';

export interface Shipmate {
  /** The character's own, which holds on its player's device too. Else its review's. */
  id: string;
  /** Every id that it has gone by. */
  ids: string[];
  name: string;
  /** Their review's id, and when its latest version came. */
  review: string;
  at: number;
  /** Of that version, as the GM's desk has it. */
  built: () => Promise<{ rules: Rules; sheet: Sheet } | undefined>;
}

/** The party whose hangar a file is, or else that of its campaign, or of the book alone. */
export async function partyFor(file: Pick<Character, 'id' | 'campaign'>): Promise<Shipmate[]> {
  await Promise.all([reviewsReady(), homes.ready()]);
  const owners = readable(homes.all()).flatMap(({ data }) => (file.id && data.hangar === file.id ? data.desk : []));
  const deskId = owners.find((id) => id === file.campaign?.id) ?? owners[0] ?? file.campaign?.id;
  const campaign = shelf().campaigns.find(({ id }) => id === deskId);
  const desk = onDesk(campaign?.id ?? BOOK);
  const party = desk.filter((one) => isInParty(one, desk) && !isHangar(one.review.latest.character));

  async function builtFor(id: string): ReturnType<Shipmate['built']> {
    const review = reviews.dataOf(id);
    if (!review) return undefined;
    const { character } = review.latest;
    const modules = modulesFor(character, campaign);
    await Promise.all(modules.map(loadModule));
    const allowed = allowedFor(review, campaign, gmRecords.dataOf(campaign?.id ?? '')?.past ?? NO_PAST);
    const rules = rulesWith(campaign, allowedPacks(character, allowed), modules);
    return { rules, sheet: sheetOf(character, rules) };
  }

  return party.map(({ id, review: { latest, knownIds = [] } }) => {
    // Two players may have begun from one file.
    const isShared = party.some((other) => other.id !== id && other.review.latest.character.id === latest.character.id);
    const ids = isShared ? [id] : [latest.character.id ?? id, id, ...knownIds];
    return { id: ids[0]!, ids, name: nameOf(latest.character), review: id, at: latest.at, built: () => builtFor(id) };
  });
}
