import type { Character } from '#core/character/schema.ts';
import { crewIdsIn } from '#systems/machines/known-crew.ts';

let latest = Promise.resolve();

/** After this, `portable` gives the file with its crew's present figures. Look-ups end in the order they were asked. */
export async function loadCrewOf(file: Character): Promise<void> {
  if (!file.id || crewIdsIn(file).length === 0) return;
  latest = latest
    .then(() => import('#systems/machines/find-crew.ts'))
    .then(({ findCrew }) => findCrew(file))
    // Without a connection, the figures in the file will do.
    .catch(() => undefined);
  await latest;
}
