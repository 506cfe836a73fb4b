import { ENCOUNTER_VERSION, type Encounter } from './encounter.ts';
import { oneLine } from '#core/rules/format.ts';
import type { Entry, Readable } from '#documents/collection.ts';

// Which encounters are on which desk. A desk is named by its campaign's id, which the book alone lacks.

export type Filed = Readable<Encounter>;

/** The book alone also holds the encounters of campaigns that are gone. */
export function deskOf({ campaign }: Encounter, campaigns: { id: string }[]): string | undefined {
  return campaigns.find(({ id }) => id === campaign)?.id;
}

export function encounterName({ name }: Pick<Encounter, 'name'>): string {
  return oneLine(name?.trim() || 'Encounter');
}

export function blankEncounter(campaign: string | undefined, name: string): Encounter {
  return { version: ENCOUNTER_VERSION, campaign, name, stage: 'prepared', round: 1, fighters: [] };
}

const STAGES = ['running', 'prepared', 'ended'];

function compare(a: Filed, b: Filed): number {
  const [one, other] = [a.data, b.data];
  if (one.stage !== other.stage) return STAGES.indexOf(one.stage) - STAGES.indexOf(other.stage);
  if (one.stage !== 'prepared') return (other.endedAt ?? b.updatedAt) - (one.endedAt ?? a.updatedAt);
  return encounterName(one).localeCompare(encounterName(other), 'en-GB', { numeric: true });
}

/** The running, then the prepared, then the ended. Those that are prepared go by name, and the rest have the latest first. */
export function encountersOn(desk: string | undefined, all: Entry<Encounter>[], campaigns: { id: string }[]): Filed[] {
  return all
    .filter((one) => 'data' in one)
    .filter(({ data }) => deskOf(data, campaigns) === desk)
    .sort(compare);
}
