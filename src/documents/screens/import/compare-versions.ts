import { compareVersions, differenceText } from '#core/advice/compare.ts';
import { differences } from '#core/advice/differences.ts';
import { type Age, agreed, higherOf, newerCharacter } from '#core/advice/versions.ts';
import type { Encounter } from '#play/encounter/encounter.ts';
import { playRecord, type PlayRecord } from '#play/play-record.ts';
import { isSame } from '#core/character/same.ts';
import type { Character } from '#core/character/schema.ts';
import { checkReview, type Review } from '#gm/review/check-review.ts';
import { readEncounter } from '#play/encounter/encounter-reader.ts';
import { allOf, counted, oneLine } from '#core/rules/format.ts';
import { campaign, type Campaign } from '#core/rules/schema/campaign.ts';
import { homebrewPack, type HomebrewPack } from '#core/rules/schema/homebrew.ts';
import type { CharacterSummary } from '#documents/storage/character-summary.ts';
import type { Clash, Version } from '#documents/arrivals.ts';
import { isUpdateFromRealGm } from '#gm/campaigns/own-campaigns.ts';
import { bookRules, rulesOf, rulesWith } from '#documents/rules.ts';
import { sheetOf, summaryOf } from '#documents/sheet-of.ts';
import { compareCampaigns, compareEntries } from '#documents/compare-campaigns.ts';
import type { Meeting, Side } from './question.ts';

// What to say of two versions of each kind of document.

interface Kind<Data> {
  read: (data: unknown) => Data | undefined;
  line: (data: Data) => string;
  age: (here: Data, arriving: Data) => Age | undefined;
  changes: (here: Data, arriving: Data) => string[];
  /** What keeping both does, where that is not plain. */
  keepingBoth?: string;
}

function dataOf<Data>(reading: { data: Data } | { unreadable: string }): Data | undefined {
  return 'data' in reading ? reading.data : undefined;
}

function characterChanges(here: Character, arriving: Character): string[] {
  const firstLevel = sheetOf(arriving).levels[0]?.level ?? 1;
  const { rewrites, others } = compareVersions(rulesOf(arriving), here, arriving, firstLevel);
  return [...rewrites, ...others].map(differenceText);
}

function meetingOf(here: Character, arriving: Character): Meeting {
  const sideOf = (character: Character): Side => ({
    summary: summaryOf(character),
    portrait: character.portrait,
    editedAt: character.editedAt,
  });
  const sides = { here: sideOf(here), arriving: sideOf(arriving) };
  return { ...sides, age: newerCharacter(here, arriving), changes: () => characterChanges(here, arriving) };
}

function byRevision(here: { revision: number }, arriving: { revision: number }): Age | undefined {
  return higherOf(here.revision, arriving.revision, 'is a later revision');
}

function byLog(here: Pick<PlayRecord, 'log'>, arriving: Pick<PlayRecord, 'log'>): Age | undefined {
  return higherOf(here.log?.[0]?.at ?? 0, arriving.log?.[0]?.at ?? 0, 'was played later');
}

function unlessSame(label: string, here: string, arriving: string): string[] {
  return here === arriving ? [] : [`${label}: ${here} → ${arriving}`];
}

function logChanges(here: Pick<PlayRecord, 'log'>, arriving: Pick<PlayRecord, 'log'>): string[] {
  const lastOf = ({ log }: typeof here): string => log?.[0]?.text ?? 'nothing';
  return unlessSame('Last in the log', lastOf(here), lastOf(arriving));
}

const CAMPAIGN: Kind<Campaign> = {
  read: (data) => campaign.safeParse(data).data,
  line: ({ revision }) => `Campaign, revision ${revision}`,
  age: (here, arriving) =>
    isUpdateFromRealGm(arriving, here)
      ? { newer: 'arriving', because: 'was changed elsewhere after you pressed “I am its GM”' }
      : byRevision(here, arriving),
  changes: (here, arriving) => compareCampaigns(rulesWith(arriving), here, arriving),
  keepingBoth: 'If you keep both, your characters, reviews and encounters stay with the one in this browser.',
};

const PACK: Kind<HomebrewPack> = {
  read: (data) => homebrewPack.safeParse(data).data,
  line: ({ revision }) => `Homebrew pack, revision ${revision}`,
  age: byRevision,
  changes: (here, arriving) => [
    ...unlessSame('Name', here.name, arriving.name),
    ...compareEntries(here.entries, arriving.entries),
  ],
  keepingBoth: 'If you keep both, your characters stay with the one in this browser.',
};

const REVIEW: Kind<Review> = {
  read: (data) => dataOf(checkReview(data)),
  line: ({ approved }) => (approved ? 'Review, with an approved version' : 'Review, not approved'),
  age: (here, arriving) =>
    agreed(
      higherOf(here.latest.at, arriving.latest.at, 'has a later submission'),
      higherOf(here.approved?.at ?? 0, arriving.approved?.at ?? 0, 'was approved later'),
    ),
  changes: (here, arriving) => [
    ...(isSame(here.approved, arriving.approved) ? [] : ['The approval differs.']),
    ...unlessSame('Comment', here.comment || 'none', arriving.comment || 'none'),
    ...characterChanges(here.latest.character, arriving.latest.character),
  ],
};

function fighterChanges({ fighters: here }: Encounter, { fighters: arriving }: Encounter): string[] {
  const named = (label: string, fighters: typeof here): string[] =>
    fighters.length > 0 ? [`${label}: ${allOf(fighters.map(({ name }) => name))}`] : [];
  const twinOf = (id: string, among: typeof here): (typeof here)[number] | undefined =>
    among.find((one) => one.id === id);
  return [
    ...named(
      'Joined',
      arriving.filter(({ id }) => !twinOf(id, here)),
    ),
    ...named(
      'Gone',
      here.filter(({ id }) => !twinOf(id, arriving)),
    ),
    ...named(
      'In another state',
      here.filter(({ id, vitals }) => !isSame(vitals, twinOf(id, arriving)?.vitals ?? vitals)),
    ),
  ];
}

function acting({ turn, fighters }: Encounter): Encounter['fighters'][number] | undefined {
  return fighters.find(({ id }) => id === turn);
}

/** Passing the turn is not logged. It goes from the highest initiative down. */
function byTurn(here: Encounter, arriving: Encounter): Age | undefined {
  return higherOf(acting(arriving)?.settled?.total, acting(here)?.settled?.total, 'is further into the round');
}

const ENCOUNTER: Kind<Encounter> = {
  read: (data) => dataOf(readEncounter(data)),
  line: ({ round, fighters }) => `Round ${round}, ${counted(fighters.length, 'fighter')}`,
  age: (here, arriving) =>
    byLog(here, arriving) ?? higherOf(here.round, arriving.round, 'is in a later round') ?? byTurn(here, arriving),
  changes: (here, arriving) => [
    ...unlessSame('Round', String(here.round), String(arriving.round)),
    ...unlessSame('Turn', acting(here)?.name ?? 'nobody', acting(arriving)?.name ?? 'nobody'),
    ...fighterChanges(here, arriving),
    ...logChanges(here, arriving),
  ],
};

const PLAY: Kind<PlayRecord> = {
  read: (data) => playRecord.safeParse(data).data,
  line: ({ vitals: { lifeLost } }) => (lifeLost ? `${counted(lifeLost, 'life point')} lost` : 'Unhurt'),
  age: byLog,
  changes(here, arriving) {
    const conditionsOf = ({ vitals }: PlayRecord): string =>
      allOf((vitals.conditions ?? []).map(({ name }) => name)) || 'none';
    return [...unlessSame('Conditions', conditionsOf(here), conditionsOf(arriving)), ...logChanges(here, arriving)];
  },
  keepingBoth: 'Keeping both makes a copy of the character.',
};

function sideOf({ name, updatedAt }: Version, line?: CharacterSummary['line']): Side {
  return { summary: { name, line }, storedAt: updatedAt };
}

function meetingBy<Data>(kind: Kind<Data>): (clash: Clash) => Meeting | undefined {
  return (clash) => {
    const [here, arriving] = [kind.read(clash.here.data), kind.read(clash.arriving.data)];
    if (!here || !arriving) return undefined;
    return {
      here: sideOf(clash.here, kind.line(here)),
      arriving: sideOf(clash.arriving, kind.line(arriving)),
      age: kind.age(here, arriving),
      changes: () => kind.changes(here, arriving).map(oneLine),
      keepingBoth: kind.keepingBoth,
    };
  };
}

const MEETINGS: Record<string, (clash: Clash) => Meeting | undefined> = {
  character: ({ here, arriving }) => meetingOf(here.data as Character, arriving.data as Character),
  campaign: meetingBy(CAMPAIGN),
  pack: meetingBy(PACK),
  review: meetingBy(REVIEW),
  encounter: meetingBy(ENCOUNTER),
  play: meetingBy(PLAY),
};

/** A kind that has no better sign goes by when each was stored. */
export function meetingFor(clash: Clash): Meeting {
  const { here, arriving } = clash;
  return (
    MEETINGS[clash.kind]?.(clash) ?? {
      here: sideOf(here),
      arriving: sideOf(arriving),
      age: higherOf(here.updatedAt || undefined, arriving.updatedAt || undefined, 'was changed later'),
      changes: () => differences(bookRules, here.data, arriving.data).map(differenceText),
    }
  );
}
