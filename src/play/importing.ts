import { type Age, higherOf } from '#core/advice/versions.ts';
import { playRecord, type PlayRecord } from './play-record.ts';
import { allOf, counted } from '#core/rules/format.ts';
import type { Importing } from '#documents/importing.ts';
import { comparing, unlessSame, type Versions } from '#documents/compare-versions.ts';

export function byLog(here: Pick<PlayRecord, 'log'>, arriving: Pick<PlayRecord, 'log'>): Age | undefined {
  return higherOf(here.log?.[0]?.at ?? 0, arriving.log?.[0]?.at ?? 0, 'was played later');
}

export function logChanges(here: Pick<PlayRecord, 'log'>, arriving: Pick<PlayRecord, 'log'>): string[] {
  const lastOf = ({ log }: typeof here): string => log?.[0]?.text ?? 'nothing';
  return unlessSame('Last in the log', lastOf(here), lastOf(arriving));
}

const VERSIONS: Versions<PlayRecord> = {
  read: (data) => playRecord.safeParse(data),
  line: ({ vitals: { lifeLost } }) => (lifeLost ? `${counted(lifeLost, 'life point')} lost` : 'Unhurt'),
  age: byLog,
  changes(here, arriving) {
    const conditionsOf = ({ vitals }: PlayRecord): string =>
      allOf((vitals.conditions ?? []).map(({ name }) => name)) || 'none';
    return [...unlessSame('Conditions', conditionsOf(here), conditionsOf(arriving)), ...logChanges(here, arriving)];
  },
  keepingBoth: 'Keeping both makes a copy of the character.',
};

export const PLAY_IMPORT: Importing = { compare: comparing(VERSIONS), nameFromOwner: (name) => `${name} in play` };
