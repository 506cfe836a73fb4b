import { z } from 'zod';
import { line, list, number, prose } from '#core/character/parts.ts';
import { playRecord } from '#play/play-record.ts';
import { lines, vitals } from '#play/vitals.ts';
import { creature } from '#systems/creatures/schema.ts';
import { loot } from '#systems/gear/loot.ts';
import { characterSchema } from '#systems/registry.ts';
import { isRecord } from '#documents/exchange/field-fault.ts';
import { readWith } from '#documents/exchange/read-with.ts';

export const ENCOUNTER_VERSION = 4;
export const MOST_FIGHTERS = 60;
/** That Undo can go back. */
export const MOST_STEPS = 50;

const face = z.int().min(0).max(100).optional();

/** What a fighter is. Each has just one of these, and `build.ts` has a case for each. */
const bodies = {
  /** A copy, with the campaign and homebrew that it plays by. */
  character: characterSchema.optional(),
  /** A whole copy, so that a later change to its pack or the bestiary leaves the fight alone. */
  creature: creature.optional(),
  /** A ship or robot: a copy of the file that holds it, and which of that file's it is. */
  machine: z.looseObject({ file: characterSchema, uid: line }).optional(),
  /** What the fighter with the id `by` has sent out, such as a drone: a copy of their file, and which of its it is. */
  deployed: z.looseObject({ by: line, key: z.string(), file: characterSchema }).optional(),
};
export const BODIES = Object.keys(bodies) as (keyof typeof bodies)[];

/** What a row does with its turn, kept from one round to the next. Targets are named by their ids. */
const orders = z.looseObject({
  targets: z.array(line).max(MOST_FIGHTERS),
  /** The id of a row of the cover table for each target, or '' for none. */
  cover: z.record(line, line).optional(),
  /** Asked of each member, at a penalty on all their attacks. */
  extraAttacks: z.int().min(0).max(100).optional(),
  /** To every attack, for range, darkness or whatever else the GM sees. */
  modifier: number.optional(),
  /** An area attack catches all the targets, in place of one each. */
  catchesAll: z.boolean().optional(),
});
export type Orders = z.infer<typeof orders>;

const combatant = z.looseObject({
  id: line,
  name: line,
  side: z.enum(['party', 'opponents']),
  ...bodies,
  /** The review or roster character that it was copied from. */
  from: line.optional(),
  /** Its members stand together in the list, and share their declarations, their initiative and their turn. */
  group: z.looseObject({ id: line, name: line }).optional(),
  /** The id of the machine that they are in. */
  aboard: line.optional(),
  /** They left the fight in a ship that folded. */
  gotAway: z.boolean().optional(),
  /** A reinforcement, who takes no part until revealed. */
  hidden: z.boolean().optional(),
  vitals,
  /** For one of the party: how they stood on joining, and when that version of their sheet had come. */
  brought: z.looseObject({ vitals, at: z.number() }).optional(),
  /** Declared for the round, and kept for the next. The weapon is named by its `key`. */
  actions: z.int().min(1).max(100).optional(),
  weapon: line.optional(),
  ambushed: z.boolean().optional(),
  orders: orders.optional(),
  /** This round's, with those that they lost to a reload or a jam. */
  attacksMade: number.optional(),
  /** The actions that have gone into a reload that is not finished. */
  reloading: number.optional(),
  /** The initiative dice so far. */
  die: face,
  secondDie: face,
  /** Initiative as it stood when the round began. `ability` is the total before the dice. */
  settled: z
    .looseObject({
      ability: z.number(),
      total: z.number(),
      lines,
    })
    .optional(),
});
export type Combatant = z.infer<typeof combatant>;
export type Body = Pick<Combatant, (typeof BODIES)[number]>;

/** The character or hangar whose rules it plays by. */
export function fileOf({ character, machine, deployed }: Body): Body['character'] {
  return character ?? (machine ?? deployed)?.file;
}

export function bodyOf(entry: Body): Body {
  return Object.fromEntries(BODIES.flatMap((key) => (entry[key] ? [[key, entry[key]]] : [])));
}

const whole = combatant.refine((one) => BODIES.filter((key) => one[key]).length === 1, {
  error: `should hold exactly one of: ${BODIES.join(', ')}`,
});

/** What the GM says of an encounter, apart from who is in it. */
const about = z.object({
  name: line.optional(),
  notes: prose.optional(),
  loot: loot.optional(),
  /** The reviews of those of the party whom Start leaves out. */
  absent: list(line),
  stage: z.enum(['prepared', 'running', 'ended']),
  /** In milliseconds since 1970. */
  endedAt: z.number().optional(),
});
export type About = z.infer<typeof about>;
export const ABOUT = about.keyof().options;

/** How the encounter stood before a change. */
const undoStep = z.looseObject({
  id: line,
  label: prose,
  merge: z.string().optional(),
  round: number,
  turn: line.optional(),
  /** Only the id of one whom it left alone, and a body only for one whom it removed or replaced. */
  fighters: z.array(z.union([line, combatant])).max(MOST_FIGHTERS),
  /** Only if the change was to any of it. */
  about: about.loose().optional(),
  /** How many had departed, if the change added to them. */
  departed: number.optional(),
  /** Only if the change cleared it. */
  log: playRecord.shape.log,
});
export type UndoStep = z.infer<typeof undoStep>;

export const firstEncounterSchema = z.looseObject({
  version: z.literal(1),
  round: number,
  /** Whose turn it is. Left out while actions are being declared, and once nobody is left to take it. */
  turn: line.optional(),
  /** In the order in which they joined. */
  fighters: z.array(whole).max(MOST_FIGHTERS),
  log: playRecord.shape.log,
});
type FirstEncounter = z.infer<typeof firstEncounterSchema>;

const secondEncounterSchema = firstEncounterSchema.extend({
  version: z.literal(2),
  /** The id of the campaign on whose desk it is. Left out for the book alone. */
  campaign: line.optional(),
  /** The latest first. */
  undo: list(undoStep),
});
type SecondEncounter = z.infer<typeof secondEncounterSchema>;

/** A fight on the GM's desk. */
export const encounterSchema = secondEncounterSchema.extend({
  version: z.literal(ENCOUNTER_VERSION),
  ...about.shape,
  /** The id of the command that started it, which a copy from an import shares, and how its fighters were lined up. */
  start: z
    .looseObject({
      id: line,
      lineup: z.array(combatant.pick({ id: true, name: true, group: true, hidden: true })).max(MOST_FIGHTERS),
    })
    .optional(),
  /** Those who were removed while it ran, as they left. */
  departed: list(whole),
});
export type Encounter = z.infer<typeof encounterSchema>;

/** The party always joined under the desk's campaign. Opponents may have brought their own, so they count only without one. */
function campaignOf({ fighters }: FirstEncounter): string | undefined {
  const party = fighters.filter(({ side }) => side === 'party');
  const ids = (party.length > 0 ? party : fighters).map(({ character }) => character?.campaign?.id);
  const count = (id: string | undefined): number => ids.filter((one) => one === id).length;
  return ids.toSorted((a, b) => count(b) - count(a))[0];
}

/** Version 1 was the only encounter in its browser, and named no campaign. */
function fromFirst(first: FirstEncounter): SecondEncounter {
  return { ...first, version: 2, campaign: campaignOf(first) };
}

/** Version 2 could not be prepared ahead, and was emptied when it ended. */
function fromSecond(second: SecondEncounter): Encounter {
  return { ...second, version: ENCOUNTER_VERSION, stage: 'running' };
}

/** Version 3 had no machines, and is otherwise the same. */
const thirdEncounterSchema = encounterSchema.extend({ version: z.literal(3) });

/** An encounter of any version, brought up to date. */
export function readEncounter(data: unknown): { data: Encounter } | { unreadable: string } {
  const version = isRecord(data) && data.version;
  if (version === 1) {
    const first = readWith(firstEncounterSchema)(data);
    return 'data' in first ? { data: fromSecond(fromFirst(first.data)) } : first;
  }
  if (version === 2) {
    const second = readWith(secondEncounterSchema, 2)(data);
    return 'data' in second ? { data: fromSecond(second.data) } : second;
  }
  if (version === 3) {
    const third = readWith(thirdEncounterSchema, 3)(data);
    return 'data' in third ? { data: { ...third.data, version: ENCOUNTER_VERSION } } : third;
  }
  return readWith(encounterSchema, ENCOUNTER_VERSION)(data);
}
