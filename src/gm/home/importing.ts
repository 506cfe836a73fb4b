import { isSame } from '#core/character/same.ts';
import { counted, formatCredits, signed } from '#core/rules/format.ts';
import { compareStored, comparing, unlessSame, type Versions } from '#documents/compare-versions.ts';
import type { Importing } from '#documents/importing.ts';
import { type Game, type Home, type Npc, npcName, readGame, readHome, readNpc, totalOf } from './records.ts';

const MOST_QUOTED = 120;

/** The lines that one has and the other lacks. */
function noteChanges(here: { notes?: string }, arriving: { notes?: string }): string[] {
  const [had = [], has = []] = [here, arriving].map(({ notes = '' }) => notes.split('\n').filter((one) => one.trim()));
  const only = (these: string[], others: Set<string>, label: string): string[] =>
    these
      .filter((one) => !others.has(one))
      .map((one) => `${label}: ${one.length > MOST_QUOTED ? `${one.slice(0, MOST_QUOTED)}…` : one}`);
  const lines = [...only(had, new Set(has), 'Gone from the notes'), ...only(has, new Set(had), 'New in the notes')];
  return lines.length > 0 || (here.notes ?? '') === (arriving.notes ?? '')
    ? lines
    : ['The notes are laid out differently.'];
}

/** These say nothing of their age, so it goes by when each was last changed. */
function byTime<Data extends { notes?: string }>(versions: Omit<Versions<Data>, 'age'>): Importing {
  const compare = comparing<Data>({
    ...versions,
    age: () => undefined,
    changes: (here, arriving) => [...versions.changes(here, arriving), ...noteChanges(here, arriving)],
  });
  return { compare: (here, arriving) => ({ ...compare(here, arriving), age: compareStored(here, arriving).age }) };
}

function onlyIn({ purse = [] }: Home, other: Home, label: string): string[] {
  const ids = new Set(other.purse?.map(({ id }) => id));
  return purse.filter(({ id }) => !ids.has(id)).map(({ credits, what }) => `${label}: ${signed(credits)} CR ${what}`);
}

export const HOME_IMPORT = byTime<Home>({
  read: readHome,
  line: ({ purse = [] }) => `${counted(purse.length, 'line')} in the purse, ${formatCredits(totalOf(purse))}`,
  changes: (here, arriving) => [
    ...onlyIn(here, arriving, 'Gone from the purse'),
    ...onlyIn(arriving, here, 'New in the purse'),
    ...(here.hangar === arriving.hangar ? [] : ['The party’s hangar differs.']),
  ],
  keepingBoth: 'If you keep both, the second is shown apart, at the foot of the campaign’s page.',
});

export const NPC_IMPORT = byTime<Npc>({
  read: readNpc,
  line: ({ creature }) =>
    creature ? `In the cast, a creature of level ${creature.level}` : 'In the cast, a character',
  changes: (here, arriving) => [
    ...unlessSame('Name', npcName(here), npcName(arriving)),
    ...(isSame({ ...here.creature, name: '' }, { ...arriving.creature, name: '' }) ? [] : ['The stat block differs.']),
  ],
});

export const GAME_IMPORT = byTime<Game>({
  read: readGame,
  line: ({ date }) => `A game, played on ${date}`,
  changes: (here, arriving) => [
    ...unlessSame('Number', String(here.number), String(arriving.number)),
    ...unlessSame('Date', here.date, arriving.date),
    ...unlessSame('Title', here.title || 'none', arriving.title || 'none'),
  ],
});
