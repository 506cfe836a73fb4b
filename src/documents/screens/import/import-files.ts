import { arrivalOf, readBackupOrCharacter, type Arrival } from '#documents/exchange/backup-reader.ts';
import type { Award } from '#documents/exchange/award-file.ts';
import { restock } from '#documents/shelf.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import { toast } from '#ui/toast.tsx';
import { linksIn, linkTo } from '#documents/exchange/link.ts';
import type { WholeDocument } from '#documents/storage/documents.ts';
import { nameOf } from '#documents/summary-text.ts';
import { bringIn } from './bring-in.ts';
import { fetchImports, type Imports, type Refusal } from '#documents/importing.ts';

/** Files that were picked, dropped or pasted, or text: a file's contents, or any number of links. */
export type Source = File[] | string;

const UNOPENED = { unreadable: 'The file could not be opened. It may have been moved or deleted.' };

function filesIn(source: Source): File[] {
  if (typeof source !== 'string') return source;
  const links = linksIn(source);
  if (links.length === 0) return [new File([source], 'The text')];
  return links.map((link, index) => new File([link], links.length > 1 ? `Link ${index + 1}` : 'The link'));
}

/** Stores nothing. One bad file, or one bad character in a backup, does not stop the others. */
export async function readSource(
  source: Source,
): Promise<{ arrivals: Arrival[]; awards: Award[]; creatures: Creature[]; refusals: Refusal[] }> {
  const awards: Award[] = [];
  const creatures: Creature[] = [];
  const refusals: Refusal[] = [];
  const arrivals: Arrival[] = [];
  for (const file of filesIn(source)) {
    const contents = await readBackupOrCharacter(file).catch(() => UNOPENED);
    if ('unreadable' in contents) {
      refusals.push({ what: `${file.name} was not imported.`, why: contents.unreadable });
      continue;
    }
    awards.push(...(contents.awards ?? []));
    creatures.push(...(contents.creatures ?? []));
    for (const why of contents.leftOut) refusals.push({ what: `Part of ${file.name} was not imported.`, why });
    for (const arrival of contents.arrivals) {
      arrivals.push(arrival);
      if (!('fault' in arrival)) continue;
      const what = `${nameOf(arrival.document.summary)} in ${file.name} cannot be opened.`;
      refusals.push({ what, why: `${arrival.fault} It is kept just as it was found.` });
    }
  }
  return { arrivals, awards, creatures, refusals };
}

/** An award is shown as its link would show it: at once, unless there is more to see here. */
async function openAwards(awards: Award[], isAlone: boolean): Promise<void> {
  for (const award of awards) {
    const link = await linkTo('', award);
    const open = (): void => void (location.hash = link);
    if (isAlone && awards.length === 1) open();
    else toast(`${award.name} is an award.`, { action: { label: 'Open it', onClick: open }, isLasting: true });
  }
}

async function keepCreatures(creatures: Creature[], imports: Imports): Promise<Refusal[]> {
  await restock();
  return creatures.flatMap((creature) => {
    const keeping = imports.get('pack')!.keepCreature!(creature);
    if ('why' in keeping) return { what: `${nameOf(creature)} was not imported.`, why: keeping.why };
    toast(keeping.news);
    return [];
  });
}

/** The one way in to the roster and the shelf. */
export async function importFrom(source: Source, refuse: (refusals: Refusal[]) => void): Promise<void> {
  const { arrivals, awards, creatures, refusals } = await readSource(source);
  const imports = await fetchImports();
  const documents = arrivals.flatMap((arrival) => ('document' in arrival ? arrival.document : []));
  refusals.push(...documents.flatMap(({ kind, data }) => imports.get(kind)?.leftOut?.(data) ?? []));
  refuse(refusals);
  await bringIn(arrivals);
  // After the rest, which may bring the pack that they go into.
  const unkept = creatures.length > 0 ? await keepCreatures(creatures, imports) : [];
  if (unkept.length > 0) refuse([...refusals, ...unkept]);
  await openAwards(awards, refusals.length + unkept.length === 0);
}

/** Documents that were deleted, as if from a backup. Returns whether the first is here again. */
export async function bringBack(deleted: WholeDocument[]): Promise<boolean> {
  const ids = await bringIn(deleted.flatMap(({ record, portrait }) => arrivalOf({ ...record, portrait })));
  return ids.length > 0;
}
