import { z } from 'zod';
import { LIMITS } from '#core/character/limits.ts';
import { amount, line, prose } from '#core/character/parts.ts';
import { readWith } from '#documents/exchange/read-with.ts';
import { creature } from '#systems/creatures/schema.ts';

// What a GM keeps beside a campaign. None of it is in the campaign or in a character, since those go to the players.

export const HOME_LIMITS = { purseLines: LIMITS.listEntries, gameNumber: 9999 };

/** The latest that a `Date` can hold. */
const time = z.int().min(0).max(8.64e15);

const common = {
  version: z.literal(1),
  /** Its campaign's id, or `the book`. */
  desk: z.string(),
  notes: prose.optional(),
};

const purseLine = z.looseObject({ id: line, at: time, credits: amount, what: line });
export type PurseLine = z.infer<typeof purseLine>;

/** A desk's own is stored under the desk's id. */
const home = z.looseObject({
  ...common,
  /** What its campaign was called, for when that is gone. */
  name: line,
  /** The id of a hangar among the GM's characters. */
  hangar: line.optional(),
  purse: z.array(purseLine).max(HOME_LIMITS.purseLines).optional(),
});
export type Home = z.infer<typeof home>;

const npc = z
  .looseObject({
    ...common,
    creature: creature.optional(),
    /** One of the GM's characters, and its name for when it is gone. */
    character: z.looseObject({ id: line, name: line }).optional(),
  })
  .refine((one) => !one.creature !== !one.character, 'should have either a “creature” or a “character”');
export type Npc = z.infer<typeof npc>;

const game = z.looseObject({
  ...common,
  number: z.int().min(0).max(HOME_LIMITS.gameNumber),
  /** As the GM's calendar has it: 2026-03-09. */
  date: z.iso.date(),
  title: line.optional(),
  /** It tells two games of one day apart. */
  addedAt: time,
});
export type Game = z.infer<typeof game>;

export const readHome = readWith(home);
export const readNpc = readWith(npc);
export const readGame = readWith(game);

export function npcName(one: Npc): string {
  return (one.creature ?? one.character)!.name;
}

export function gameName({ number, title }: Game): string {
  return title?.trim() ? `Game ${number}: ${title.trim()}` : `Game ${number}`;
}

export function totalOf(purse: Pick<PurseLine, 'credits'>[]): number {
  return purse.reduce((sum, { credits }) => sum + credits, 0);
}

export interface Kept<Data> {
  id: string;
  data: Data;
}
