import { type Age, higherOf } from '#core/advice/versions.ts';
import { bodyOf, type Encounter, readEncounter } from './encounter.ts';
import { encounterName } from './filing.ts';
import { isSame } from '#core/character/same.ts';
import { allOf, counted } from '#core/rules/format.ts';
import type { Importing } from '#documents/importing.ts';
import { comparing, unlessSame, type Versions } from '#documents/compare-versions.ts';
import { byLog, logChanges } from '#play/importing.ts';

function fighterChanges({ fighters: here }: Encounter, { fighters: arriving }: Encounter): string[] {
  const [had, has] = [new Set(here.map(({ id }) => id)), new Map(arriving.map((one) => [one.id, one]))];
  return Object.entries({
    Joined: arriving.filter(({ id }) => !had.has(id)),
    Gone: here.filter(({ id }) => !has.has(id)),
    'With other figures': here.filter((one) => !isSame(bodyOf(one), bodyOf(has.get(one.id) ?? one))),
    'In another state': here.filter(({ id, vitals }) => !isSame(vitals, has.get(id)?.vitals ?? vitals)),
  }).flatMap(([label, fighters]) =>
    fighters.length > 0 ? `${label}: ${allOf(fighters.map(({ name }) => name))}` : [],
  );
}

function acting({ turn, fighters }: Encounter): Encounter['fighters'][number] | undefined {
  return fighters.find(({ id }) => id === turn);
}

/** Passing the turn is not logged. It goes from the highest initiative down. */
function byTurn(here: Encounter, arriving: Encounter): Age | undefined {
  return higherOf(acting(arriving)?.settled?.total, acting(here)?.settled?.total, 'is further into the round');
}

const STAGES = { prepared: 'Prepared', running: 'Running', ended: 'Ended' };

const VERSIONS: Versions<Encounter> = {
  read: readEncounter,
  line: ({ stage, round, fighters }) =>
    `${stage === 'running' ? `Round ${round}` : STAGES[stage]}, ${counted(fighters.length, 'fighter')}`,
  age: (here, arriving) =>
    byLog(here, arriving) ?? higherOf(here.round, arriving.round, 'is in a later round') ?? byTurn(here, arriving),
  changes: (here, arriving) => [
    ...unlessSame('Name', encounterName(here), encounterName(arriving)),
    ...unlessSame('Stage', STAGES[here.stage], STAGES[arriving.stage]),
    ...(isSame(here.notes, arriving.notes) ? [] : ['The notes differ']),
    ...(isSame(here.loot, arriving.loot) ? [] : ['The loot differs']),
    ...unlessSame('Round', String(here.round), String(arriving.round)),
    ...unlessSame('Turn', acting(here)?.name ?? 'nobody', acting(arriving)?.name ?? 'nobody'),
    ...fighterChanges(here, arriving),
    ...logChanges(here, arriving),
  ],
};

export const ENCOUNTER_IMPORT: Importing = { compare: comparing(VERSIONS) };
