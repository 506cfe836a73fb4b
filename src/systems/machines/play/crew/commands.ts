import { commands } from '#play/command.ts';
import type { Vitals } from '#play/vitals.ts';
import { handsOn } from '#systems/machines/ship/stations.ts';
import type { CrewState } from './state.ts';

function crewIn(draft: Vitals): CrewState {
  draft.ship ??= {};
  return (draft.ship.crew ??= {});
}

export const crewCommands = commands('crew', {
  /** They change places with whoever is there. Without `who`, it is left to the pilot (R160). */
  take({ sheet: { ship } }, draft, id: string, who?: string) {
    const station = ship!.stations.find((one) => one.id === id);
    const hand = handsOn(ship!).find((one) => one.who === who);
    const before = station?.isPilots ? undefined : station?.hand;
    if (!station || before?.who === who || (who === undefined ? station.role === 'pilot' : !hand || hand.out)) return;
    const own = ship!.stations.filter(({ isPilots }) => !isPilots);
    const left = own.filter((one) => hand && one.hand?.who === who);
    const isBusy = own.some((one) => one !== station && one.hand?.who === before?.who);
    const relief = before && !before.out && !isBusy ? before : undefined;
    // Everyone else stays put, though they may only have volunteered.
    const at = Object.assign(
      (crewIn(draft).at ??= {}),
      Object.fromEntries(own.flatMap((one) => (one.hand ? [[one.id, one.hand.who]] : []))),
    );
    for (const one of left) {
      // A pilot with nobody to take over goes on flying.
      if (relief || one.role !== 'pilot') at[one.id] = relief?.who ?? '';
    }
    at[id] = who ?? '';
    if (!hand) return `${station.name}: left to the pilot`;
    const swap = relief && left.length > 0 ? `, changing places with ${relief.name}` : '';
    return `${station.name}: ${hand.name} takes over${swap}`;
  },

  /** For one who has no life points to keep. */
  setOut({ sheet: { ship } }, draft, who: string, isOut: boolean) {
    const hand = handsOn(ship!).find((one) => one.who === who);
    if (!hand || hand.source === 'live' || !!hand.out === isOut) return;
    const crew = crewIn(draft);
    crew.out = [...(crew.out ?? []).filter((one) => one !== who), ...(isOut ? [who] : [])];
    return `${hand.name} is ${isOut ? 'out of action' : 'back in action'}`;
  },
});
