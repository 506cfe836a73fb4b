import { keptByApproval } from './brought.ts';
import type { Past } from '#documents/campaign-past.ts';
import { isSame } from '#core/character/same.ts';
import { checkReview, type Review } from './check-review.ts';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import type { UncheckedEntry } from '#core/rules/schema/homebrew.ts';
import { awaited } from '#documents/awaited.ts';
import { collection, type Entry, readable } from '#documents/collection.ts';
import { BOOK, chooseCampaign, deskCampaign } from '#gm/campaigns/desk-campaign.ts';
import { awards, everyAward } from '#gm/awards/awards.ts';
import { awardedHomebrew } from '#gm/awards/match.ts';
import { tellPlayer } from '#documents/messages.ts';
import { restock, shelf, shelfReady } from '#documents/shelf.ts';

// The characters that players have sent to a GM. They never enter the roster.

export const reviews = collection<Review>({
  kind: 'review',
  read: checkReview,
  nameOf: ({ latest }) => latest.character.name ?? '',
});

export interface Filed {
  id: string;
  review: Review;
}
export type Undo = () => void;

function onShelf(id: string | undefined): string | undefined {
  return shelf().campaigns.find((campaign) => campaign.id === id)?.id;
}

/** While its campaign is not here, a review lies on the book's desk. */
export function deskOf({ desk }: Review): string {
  return onShelf(desk) ?? BOOK;
}

/** The desk of the campaign that a character was built for, if that is here, or else the open one. */
export function deskFor({ campaign }: Review['latest']['character']): string {
  return onShelf(campaign?.id) ?? deskCampaign().deskId;
}

export function onDesk(deskId: string, entries: Entry<Review>[] = reviews.all()): Filed[] {
  return readable(entries).flatMap(({ id, data }) => (deskOf(data) === deskId ? { id, review: data } : []));
}

/** The first release had one desk for every campaign. Its reviews may also come later, in a backup. */
async function fileUnderCampaigns(): Promise<void> {
  const unfiled = (): ReturnType<typeof readable<Review>> => readable(reviews.all()).filter(({ data }) => !data.desk);
  if (unfiled().length === 0) return;
  await restock();
  for (const { id, data } of unfiled()) {
    const desk = deskFor(data.latest.character);
    reviews.change(id, (draft) => (draft.desk ??= desk));
  }
  // The GM should not find an empty desk.
  const [first] = readable(reviews.all());
  const { deskId } = deskCampaign();
  chooseCampaign(first && onDesk(deskId).length === 0 ? deskOf(first.data) : deskId);
}

let firstRead: Promise<void> | undefined;

/** Only a GM's browser reads them: not until the desk is opened. */
export function reviewsReady(): Promise<void> {
  async function read(): Promise<void> {
    await Promise.all([shelfReady, reviews.ready(), awards.ready()]);
    await fileUnderCampaigns();
    reviews.subscribe(() => void fileUnderCampaigns());
  }
  return (firstRead ??= awaited(read()));
}

/** Changes a review, and returns the way to take that back for as long as nothing later would go with it. */
export function amend(id: string, recipe: (draft: Review) => unknown): Undo | undefined {
  const before = reviews.dataOf(id);
  if (!reviews.change(id, recipe) || !before) return undefined;
  const after = reviews.dataOf(id)!;
  const keys = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  return () => {
    const latest = reviews.dataOf(id);
    if (latest && keys.some((key) => !isSame(latest[key], after[key]))) {
      return tellPlayer('That cannot be undone any more: the review has changed since.');
    }
    reviews.change(id, (draft) => keys.forEach((key) => (draft[key] = before[key])));
  };
}

/** The homebrew that counts for this character besides the campaign's. */
export function allowedFor(review: Review, campaign: Campaign | undefined, past: Past): UncheckedEntry[] {
  const { approved, allowed = [], refused = [] } = review;
  const kept = approved ? keptByApproval(approved.character, campaign, past) : [];
  return [
    ...kept.filter(({ id }) => !refused.includes(id)),
    ...allowed,
    ...awardedHomebrew(everyAward(), review.latest.character),
  ];
}

/** The review whose character this one may be, until the GM says. */
export function rivalOf<One extends Filed>({ review: { heldFor } }: Filed, desk: One[]): One | undefined {
  return desk.find(({ id }) => id === heldFor);
}

export function isInParty(one: Filed, desk: Filed[]): boolean {
  return !one.review.outOfParty && !rivalOf(one, desk);
}
