import { readSource, type Source } from '#documents/screens/import/import-files.ts';
import { removeDocuments } from '#documents/screens/remove-documents.ts';
import { nameOf } from '#documents/summary-text.ts';
import type { Review } from '#gm/review/check-review.ts';
import { counted, oneLine } from '#core/rules/format.ts';
import { deskCampaign } from '#gm/campaigns/desk-campaign.ts';
import { amend, reviews, type Undo } from '#gm/review/reviews.ts';
import { type Receipt, receive, takeAsVersion, withdrawApproval } from '#gm/review/submissions.ts';
import { toast } from '#ui/toast.tsx';
import type { Case } from '#gm/review/case.ts';
import type { Refusal } from '#documents/importing.ts';

function offerUndo(message: string, undo: Undo | undefined): void {
  if (undo) toast(message, { undo });
}

export function change({ id }: Case, recipe: (draft: Review) => unknown): void {
  reviews.change(id, recipe);
}

/** Approves the version on screen, even if another tab has since taken in a later one. */
export function approve({ id, name, character }: Case): void {
  const approved = { at: Date.now(), character };
  const undo = amend(id, (draft) => Object.assign(draft, { approved, previous: undefined }));
  offerUndo(`Approved ${name}.`, undo);
}

export function withdraw({ id, name }: Case): void {
  offerUndo(`${name} is no longer approved.`, amend(id, withdrawApproval));
}

/** What was approved or allowed in one campaign is not in another. */
export function move({ id, name, review }: Case, desk: string, deskName: string): void {
  const undo = amend(id, (draft) => {
    withdrawApproval(draft);
    Object.assign(draft, { desk, allowed: undefined, refused: undefined });
  });
  offerUndo(`Moved ${name} to ${deskName}.${review.approved ? ' It is not approved there yet.' : ''}`, undo);
}

export function remove(id: string, name: string): void {
  void removeDocuments([['review', id]], `Removed ${name}.`);
}

export function merge(arrival: Case, into: Case): void {
  const undo = takeAsVersion(arrival, into);
  if (undo) void removeDocuments([['review', arrival.id]], `Took it as the latest version of ${into.name}.`, undo);
}

export function keepApart(one: Case, other: Case): void {
  change(one, (draft) => {
    delete draft.heldFor;
    (draft.distinctFrom ??= []).push(other.id);
  });
}

const RECEIPTS: Record<Receipt['result'], (subject: string) => string> = {
  added: (subject) => `Added ${subject}.`,
  updated: (subject) => `Took in a new version of ${subject}.`,
  same: (subject) => `Already here, unchanged: ${subject}.`,
  held: (subject) => `Nothing was replaced by ${subject}: choose what to do in the list.`,
};

/** Puts the characters in files or links on the open desk, and returns why anything was left out. */
export async function takeIn(source: Source): Promise<Refusal[]> {
  const { deskId } = deskCampaign();
  const { arrivals, awards, creatures, refusals } = await readSource(source);
  for (const { name } of awards) {
    const why = 'It is an award. Players accept it on their first screen, and then send you their characters.';
    refusals.push({ what: `${oneLine(name)} was left out.`, why });
  }
  for (const { name } of creatures) {
    refusals.push({ what: `${oneLine(name)} was left out.`, why: 'It is a creature. Import it under Bestiary.' });
  }
  const receipts: (Receipt & { name: string })[] = [];
  for (const arrival of arrivals) {
    if ('character' in arrival) {
      const receipt = await receive(arrival.character, deskId);
      if (receipt) receipts.push({ ...receipt, name: nameOf(arrival.character) });
    } else if (!arrival.fault) {
      const why = 'Only characters are reviewed. Import campaigns and homebrew under their own tabs.';
      refusals.push({ what: `${nameOf(arrival.document.summary)} was left out.`, why });
    }
  }
  const told = Object.entries(RECEIPTS).flatMap(([result, say]) => {
    const [first, ...rest] = receipts.filter((receipt) => receipt.result === result);
    return first ? say(rest.length > 0 ? counted(rest.length + 1, 'character') : first.name) : [];
  });
  const undos = receipts.flatMap(({ undo }) => undo ?? []).toReversed();
  if (undos.length > 0) offerUndo(told.join(' '), () => undos.forEach((undo) => undo()));
  else if (told.length > 0) toast(told.join(' '));
  return refusals;
}
