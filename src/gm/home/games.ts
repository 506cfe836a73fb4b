import { type Game, HOME_LIMITS, type Kept } from './records.ts';

/** The local date as 2026-03-09, which is how Sweden writes it. */
export function dayOf(time: number): string {
  return new Date(time).toLocaleDateString('sv');
}

export function nextGame(desk: string, played: Kept<Game>[], now: number): Game {
  const number = Math.min(Math.max(0, ...played.map(({ data }) => data.number)) + 1, HOME_LIMITS.gameNumber);
  return { version: 1, desk, number, date: dayOf(now), addedAt: now };
}

/**
 * The games, latest first, each with what happened from its day until the next game, so that the award of the morning
 * after is its own. Of two on one day, the second takes over when it was added. `before` came before any game.
 */
export function history<Event extends { at: number }>(
  played: Kept<Game>[],
  events: Event[],
): { games: (Kept<Game> & { events: Event[] })[]; before: Event[] } {
  const games = played
    .toSorted(({ data: a }, { data: b }) => b.date.localeCompare(a.date) || b.addedAt - a.addedAt)
    .map((game) => ({ ...game, events: [] as Event[] }));
  const before: Event[] = [];
  for (const event of events.toSorted((a, b) => a.at - b.at)) {
    const day = dayOf(event.at);
    const game = games.find(({ data: { date, addedAt } }, index) =>
      date === day ? addedAt <= event.at || games[index + 1]?.data.date !== day : date < day,
    );
    (game?.events ?? before).push(event);
  }
  return { games, before };
}

/** "9 Mar 2026". */
export function dayName(day: string): string {
  return new Date(`${day}T12:00`).toLocaleDateString('en-GB', { dateStyle: 'medium' });
}
