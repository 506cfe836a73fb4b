import {
  ENCOUNTER_VERSION,
  type Encounter,
  encounterSchema,
  type FirstEncounter,
  firstEncounterSchema,
} from './encounter.ts';
import { isRecord } from '#documents/exchange/field-fault.ts';
import { readWith } from '#documents/exchange/read-with.ts';

/** The party always joined under the desk's campaign. Opponents may have brought their own, so they count only without one. */
function campaignOf({ fighters }: FirstEncounter): string | undefined {
  const party = fighters.filter(({ side }) => side === 'party');
  const ids = (party.length > 0 ? party : fighters).map(({ character }) => character.campaign?.id);
  const count = (id: string | undefined): number => ids.filter((one) => one === id).length;
  return ids.toSorted((a, b) => count(b) - count(a))[0];
}

/** Version 1 was the only encounter in its browser, and named no campaign. */
function fromFirst(first: FirstEncounter): Encounter {
  return { ...first, version: ENCOUNTER_VERSION, campaign: campaignOf(first) };
}

/** An encounter of any version, brought up to date. */
export function readEncounter(data: unknown): { data: Encounter } | { unreadable: string } {
  if (!isRecord(data) || data.version !== 1) return readWith(encounterSchema, ENCOUNTER_VERSION)(data);
  const first = readWith(firstEncounterSchema)(data);
  return 'data' in first ? { data: fromFirst(first.data) } : first;
}
