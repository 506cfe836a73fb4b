import { produce } from 'immer';
import { LIMITS } from '#core/character/limits.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import type { Sent } from '#play/command.ts';
import { asPlayed } from '#play/hooks.ts';
import { runFor } from '#play/run.ts';
import type { Fighter } from '#play/standing.ts';
import { rest } from '#play/time.ts';
import type { Vitals } from '#play/vitals.ts';
import { mergeVitals } from './merge.ts';
import { MOST_EVENTS, type Stock, type WoundEvent, type Wounds } from './record.ts';

// What the party takes from one fight to the next (R147, R148). It is worked out from a list of differences, so that
// fights can overlap, and any one can be taken back or put right.

export function stockOf({ gear }: Sheet, at: number): Stock {
  return { at, lines: Object.fromEntries(gear.map(({ uid, quantity, parted }) => [uid, { quantity, parted }])) };
}

interface Carried {
  vitals: Vitals;
  stock?: Stock;
}

/** What a player has since taken off their own sheet is not used up twice. */
function underStock({ vitals, stock: old }: Carried, stock: Stock): Required<Carried> {
  if (old && stock.at < old.at) return { vitals, stock: old };
  if (!old || !vitals.used) return { vitals, stock };
  const used = Object.entries(vitals.used).flatMap(([uid, count]) => {
    const [was, is] = [old.lines[uid], stock.lines[uid]];
    const gone = was && is ? Math.max(0, was.quantity - is.quantity, is.parted - was.parted) : 0;
    return count > gone ? [[uid, count - gone] as const] : [];
  });
  return { vitals: { ...vitals, used: Object.fromEntries(used) }, stock };
}

function addUp(events: WoundEvent[]): Carried {
  let carried: Carried = { vitals: {} };
  for (const { before, after, stock } of events.filter(({ isUndone }) => !isUndone)) {
    carried = underStock(carried, stock);
    carried.vitals = mergeVitals(carried.vitals, before, after);
  }
  return carried;
}

/** How they stand now, with this sheet. */
export function carriedBy(wounds: Wounds | undefined, stock: Stock): Vitals {
  return underStock(addUp(wounds?.events ?? []), stock).vitals;
}

/** An event that is there already is put right in its place, so a fight that ends twice counts once. */
export function note(draft: Wounds, event: WoundEvent): void {
  if (draft.folded?.includes(event.id)) return;
  const index = draft.events.findIndex(({ id }) => id === event.id);
  if (index >= 0) return void (draft.events[index] = { ...event, at: draft.events[index]!.at });
  draft.events.push(event);
  if (draft.events.length <= MOST_EVENTS) return;
  const oldest = draft.events.splice(0, MOST_EVENTS / 2);
  const { vitals, stock = event.stock } = addUp(oldest);
  const { at } = oldest.at(-1)!;
  draft.events.unshift({ id: 'earlier', at, kind: 'fight', label: 'Earlier', before: {}, after: vitals, stock });
  const counted = oldest.flatMap(({ id, isUndone }) => (isUndone ? [] : id));
  draft.folded = [...(draft.folded ?? []), ...counted].slice(-LIMITS.listEntries);
}

export function takeBack(draft: Wounds, id: string): void {
  const event = draft.events.find((one) => one.id === id);
  if (event) event.isUndone = true;
}

/** Adds what another browser has seen. Where both have an event, `isLater` says whether the other's counts. */
export function joinWounds(draft: Wounds, other: Wounds, isLater: boolean): void {
  const isHere = (id: string): boolean => draft.events.some((one) => one.id === id);
  // Once either has added up its oldest, the two lists no longer line up.
  if (draft.folded || other.folded) {
    if (isLater) Object.assign(draft, { folded: undefined }, other);
    return;
  }
  for (const event of other.events) if (isLater || !isHere(event.id)) note(draft, event);
  draft.events.sort((a, b) => a.at - b.at);
}

/** No time passes, but what lasts for a round or a fight is over, and nobody is still held. */
export function afterFight(fighter: Fighter): Vitals {
  return produce(fighter.vitals, (draft) => {
    rest(fighter, draft, { count: 0, period: 'hour', active: true });
    draft.conditions &&= draft.conditions.filter(({ hold }) => !hold);
    delete draft.incoming;
    // A ship keeps its damage, but not how it was crewed, flown and powered (R163).
    const { ship } = draft;
    for (const key of ['crew', 'flying', 'chase'] as const) delete ship?.[key];
    for (const key of ['routes', 'shieldDown'] as const) delete ship?.power?.[key];
    delete draft.technology?.blasts;
  });
}

/** Their vitals after a command of the play sheet's. */
export function afterCommand(fighter: Fighter, command: Sent): Vitals {
  return produce(fighter.vitals, (draft) => void runFor(asPlayed(fighter), draft, command));
}

/** With full guns and cells, and all the supplies that their sheet lists. */
export function restocked(vitals: Vitals): Vitals {
  return produce(vitals, (draft) => {
    for (const key of ['fired', 'used', 'drawn'] as const) delete draft[key];
    for (const clip of Object.values(draft.technology?.otherClip ?? {})) clip.fired = 0;
  });
}
