import { formatNumber, oneLine } from '#core/rules/format.ts';
import { readable } from '#documents/collection.ts';
import { removeDocuments } from '#documents/screens/remove-documents.ts';
import { copyName } from '#documents/summary-text.ts';
import type { Order } from '#play/command.ts';
import { everyoneIn, preparedCopy } from '#play/encounter/aftermath.ts';
import { buildsOf } from '#play/encounter/builds.ts';
import { cast, overflowOf, type Recruit } from '#play/encounter/cast.ts';
import { blankEncounter, encounterName, type Filed } from '#play/encounter/filing.ts';
import { encounters } from '#play/encounter/store.ts';
import { encounterTable } from '#play/encounter/table.ts';
import { eventsOf, fightId } from '#play/encounter/wounds/events.ts';
import { noteFor, takeBackEvent } from '#play/encounter/wounds/store.ts';
import { sending } from '#play/send.ts';
import { toast } from '#ui/toast.tsx';

export const addressOf = (id: string): string => `/encounters/${encodeURIComponent(id)}`;

/** From outside its page, for a command that reads nobody's sheet. */
export function sendTo(id: string, order: Order): boolean {
  const table = encounterTable(() => undefined);
  return encounters.change(id, sending(table, order));
}

/** The first of `name(1)`, `name(2)` and so on that the desk does not have. */
function freeName(campaign: string | undefined, name: (number: number) => string): string {
  const taken = readable(encounters.all()).flatMap(({ data }) => (data.campaign === campaign ? (data.name ?? []) : []));
  let number = 1;
  while (taken.includes(name(number))) number += 1;
  return name(number);
}

/** A prepared one. Returns its id, unless it was refused. */
export function newEncounter(
  campaign: string | undefined,
  name?: string,
  recruits: Recruit[] = [],
): string | undefined {
  const id = encounters.add(blankEncounter(campaign, name ?? freeName(campaign, (number) => `Encounter ${number}`)));
  if (id && recruits.length > 0) sendTo(id, cast.join(recruits));
  return id;
}

/** Two or more are a group. It says so if some do not fit, and returns whether any joined. */
export function addFoes(id: string, foe: Omit<Recruit, 'side'>): boolean {
  const before = encounters.dataOf(id);
  const overflow = before && overflowOf(before, foe.count ?? 1);
  if (overflow) toast(overflow);
  sendTo(id, cast.join([{ ...foe, side: 'opponents' }]));
  return encounters.dataOf(id) !== before;
}

/** A prepared copy, whatever its stage. */
export function duplicateEncounter({ data }: Filed): string | undefined {
  const stem = encounterName(data).replace(/ \(\d+\)$/, '');
  const name = freeName(data.campaign, (number) => copyName(stem, ` (${formatNumber(number + 1)})`));
  return encounters.add(preparedCopy(data, name));
}

export function removeEncounter({ id, data }: Filed): Promise<boolean> {
  const lost = data.stage === 'running' ? ' It had not ended, so the party carries nothing from it.' : '';
  return removeDocuments([['encounter', id]], `Deleted ${oneLine(encounterName(data))}.${lost}`);
}

/** Makes a change. The party carries what a fight did to them for as long as it stands ended, however that came about. */
export function carrying(id: string, change: () => void): void {
  const before = encounters.dataOf(id);
  change();
  const after = encounters.dataOf(id);
  if (!before || !after || before.stage === after.stage) return;
  if (before.stage === 'ended') takeBackEvent(fightId(id, before));
  if (after.stage !== 'ended') return;
  const builds = buildsOf({ ...after, fighters: everyoneIn(after) });
  for (const { entry, event } of eventsOf(id, after, (one) => builds.get(one.id)!))
    noteFor(entry.from!, entry.name, event);
}
