import { ENCOUNTER_VERSION, type Encounter } from './encounter.ts';
import type { Entry } from '#documents/collection.ts';

// Which encounters are on which desk. A desk is named by its campaign's id, which the book alone lacks.

export interface Filed {
  id: string;
  data: Encounter;
  /** Left out for one that is not stored yet. */
  updatedAt?: number;
}

/** The book alone also holds the encounters of campaigns that are gone. */
export function deskOf({ campaign }: Encounter, campaigns: { id: string }[]): string | undefined {
  return campaigns.find(({ id }) => id === campaign)?.id;
}

/** Its id follows from the desk, so two tabs that begin it at once share it. */
function fresh(campaign: string | undefined, all: Entry<Encounter>[]): Filed {
  const stem = campaign === undefined ? 'book' : `campaign-${campaign}`;
  let [id, number] = [stem, 1];
  while (all.some((one) => one.id === id)) id = `${stem}-${(number += 1)}`;
  return { id, data: { version: ENCOUNTER_VERSION, campaign, stage: 'running', round: 1, fighters: [] } };
}

/** The last played first. A desk that has none of its own gets a fresh one. */
export function encountersOn(desk: string | undefined, all: Entry<Encounter>[], campaigns: { id: string }[]): Filed[] {
  const here = all
    .filter((one) => 'data' in one)
    .filter(({ data }) => data.campaign === desk || deskOf(data, campaigns) === desk)
    .sort((a, b) => b.updatedAt - a.updatedAt);
  return here.some(({ data }) => data.campaign === desk) ? here : [...here, fresh(desk, all)];
}
