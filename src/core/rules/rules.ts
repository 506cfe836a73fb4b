import type { z } from 'zod';
import type { System } from '#core/system.ts';
import type { Added } from './schema/added.ts';
import type { Campaign } from './schema/campaign.ts';
import type { Concept, GoodSense, Names, Preferences, ReadyMadeRule } from './schema/concepts.ts';
import type { Entry, EntryOf, Kind } from './schema/entries.ts';
import type { Hazards } from './schema/hazards.ts';
import type { HomebrewPack } from './schema/homebrew.ts';
import type { Manifest, Pack, Ruling } from './schema/pack.ts';
import type { Prompts } from './schema/prompts.ts';
import type { Topic } from './schema/reference.ts';
import type { Settings, Tables } from './schema/tables.ts';
import type { group, ValueOf, ValueRule } from './schema/values.ts';

export type Group = Omit<z.infer<typeof group>, 'includes'> & { members: string[] };

type SystemData = { [File in keyof Added<'data'>]: z.infer<Added<'data'>[File]> };

/** Every pack, merged and indexed. Lists keep the order of the files. */
export interface Rules extends SystemData {
  /** What a character file records as its `rulesVersion`: the highest of the packs' versions. */
  version: number;
  packs: Manifest[];
  /** The only part that is not plain data. A worker is sent the rest, and has its own. */
  systems: System[];
  settings: Settings;
  tables: Tables;
  hazards: Hazards;
  entries: Map<string, Entry>;
  values: Map<string, ValueRule>;
  groups: Map<string, Group>;
  rulings: Map<string, Ruling>;
  reference: Topic[];
  characteristics: ValueOf<'characteristic'>[];
  primaries: ValueOf<'primary'>[];
  skills: ValueOf<'skill'>[];
  fields: Group[];
  concepts: Map<string, Concept>;
  fallbacks: Preferences;
  goodSense: Map<string, GoodSense>;
  names: Names[];
  prompts: Prompts[];
  readyMade: ReadyMadeRule[];
  campaign?: Campaign;
  /** The `own` data of each optional module that is on. */
  modules: Map<string, unknown>;
  /** The packs whose entries have joined the book's. Where two have the same entry, the later wins. */
  homebrew: HomebrewPack[];
}

const VALUE_KINDS = new Set(['characteristic', 'primary', 'skill', 'stat', 'budget']);

/** Everything in a pack's lists of values and entries. */
export function contentsOf(pack: Pack): (Entry | ValueRule)[] {
  const { pack: _manifest, settings: _settings, tables: _tables, groups: _groups, rulings: _rulings, ...lists } = pack;
  const { concepts: _concepts, fallbacks: _fallbacks, names: _names, 'ready-made': _readyMade, ...rest } = lists;
  const {
    reference: _reference,
    hazards: _hazards,
    prompts: _prompts,
    'good-sense': _goodSense,
    own: _own,
    systems: _systems,
    ...contents
  } = rest;
  return Object.values(contents).flat();
}

export function isValueRule(item: Entry | ValueRule): item is ValueRule {
  return VALUE_KINDS.has(item.kind);
}

function byId<T extends { id: string }>(items: T[]): Map<string, T> {
  return new Map(items.map((item) => [item.id, item]));
}

function groupsOf(value: ValueRule, values: Map<string, ValueRule>): string[] {
  const listed = value.groups ?? [];
  if (value.kind === 'characteristic') return ['characteristics', ...listed];
  if (value.kind !== 'skill') return listed;
  const physical = values.get(value.characteristic)?.groups?.includes('physical-characteristics');
  return ['skills', value.field, ...(physical ? ['physical-skills'] : []), ...listed];
}

function mergeGroups(packs: Pack[], values: Map<string, ValueRule>): Map<string, Group> {
  const memberships = [...values.values()].map((value) => [value.id, ...groupsOf(value, values)]);
  return byId(
    packs
      .flatMap((pack) => pack.groups ?? [])
      .map(({ includes = [], ...rest }) => ({
        ...rest,
        members: memberships
          .filter((names) => names.some((name) => name === rest.id || includes.includes(name)))
          .map((names) => names[0]!),
      })),
  );
}

/** A module's fetched system fills out its line of the registry, and keeps that place. */
function systemsIn(packs: Pack[]): System[] {
  const systems = new Map<string, System>();
  for (const one of packs.flatMap((pack) => pack.systems ?? [])) {
    systems.set(one.id, systems.has(one.id) ? { ...systems.get(one.id), ...one } : one);
  }
  return [...systems.values()];
}

/** Later packs win. `checkPacks` has made sure that the result is whole. */
export function mergePacks(packs: Pack[], more: (Entry | ValueRule)[] = []): Rules {
  const contents = [...packs.flatMap(contentsOf), ...more];
  const values = byId(contents.filter(isValueRule));
  const groups = mergeGroups(packs, values);
  const all = [...values.values()];
  const data = packs.map(({ pack, own }) => (pack.optional ? {} : own));
  return {
    ...(Object.assign({}, ...data) as SystemData),
    version: Math.max(...packs.map(({ pack }) => pack.version)),
    homebrew: [],
    systems: systemsIn(packs),
    packs: [...byId(packs.map(({ pack }) => pack)).values()],
    modules: new Map(packs.flatMap(({ pack, own }) => (pack.optional && own ? [[pack.id, own]] : []))),
    settings: Object.assign({}, ...packs.map((pack) => pack.settings)) as Settings,
    // Copied once more, since an object that has grown this large field by field is slow to read.
    tables: { ...(Object.assign({}, ...packs.map((pack) => pack.tables)) as Tables) },
    hazards: packs.findLast((pack) => pack.hazards)?.hazards as Hazards,
    entries: byId(contents.filter((item): item is Entry => !isValueRule(item))),
    values,
    groups,
    rulings: byId(packs.flatMap((pack) => pack.rulings ?? [])),
    reference: packs.flatMap((pack) => pack.reference ?? []),
    characteristics: all.filter((value) => value.kind === 'characteristic'),
    primaries: all.filter((value) => value.kind === 'primary'),
    skills: all.filter((value) => value.kind === 'skill').sort((a, b) => a.name.localeCompare(b.name, 'en')),
    fields: [...groups.values()].filter((group) => group.field),
    concepts: byId(packs.flatMap((pack) => pack.concepts ?? [])),
    fallbacks: packs.findLast((pack) => pack.fallbacks)?.fallbacks as Preferences,
    goodSense: byId(packs.flatMap((pack) => pack['good-sense'] ?? [])),
    names: packs.flatMap((pack) => pack.names ?? []),
    prompts: packs.flatMap((pack) => pack.prompts ?? []),
    readyMade: packs.flatMap((pack) => pack['ready-made'] ?? []),
  };
}

export function entriesOf<K extends Kind>(rules: Rules, ...kinds: K[]): EntryOf<K>[] {
  return [...rules.entries.values()].filter((entry): entry is EntryOf<K> => kinds.includes(entry.kind as K));
}

/** The entry with this id, if it is of one of these kinds. */
export function findEntry<K extends Kind>(rules: Rules, id: string | undefined, ...kinds: K[]): EntryOf<K> | undefined {
  const entry = rules.entries.get(id ?? '');
  return entry && kinds.includes(entry.kind as K) ? (entry as EntryOf<K>) : undefined;
}
