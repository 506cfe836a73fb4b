import { z } from 'zod';
import { remembered } from '#core/rules/remembered.ts';
import { added, type Extending } from '#core/rules/schema/added.ts';
import { campaignSchemaOf } from '#core/rules/schema/campaign.ts';
import { homebrewPack } from '#core/rules/schema/homebrew.ts';
import { LIMITS } from './limits.ts';
import { amount, line, list, number, numbers, pick, prose, uid } from './parts.ts';

// The schema checks types only. A value that breaks a game rule is read, kept, and reported by the engine.
// Objects are loose, so that keys from a later release or another tool survive a save.

const adjustment = z.looseObject({ uid, target: line, amount, reason: line.optional() });

function levelOf(systems: Extending) {
  return z.looseObject({
    class: pick.optional(),
    adjustments: list(adjustment),
    abilities: numbers.optional(),
    naturalBonus: list(line),
    racialBonus: list(line),
    ...added(systems, 'level'),
  });
}

const generation = z.looseObject({
  /** A generation method's id. The values were typed in when it is left out. */
  method: line.optional(),
  /** Every die as it fell, rerolled ones included. */
  rolls: list(number),
  /** How many sets have been rolled for this character. */
  attempts: number.optional(),
  /** A point buy's budget. */
  budget: number.optional(),
  /** The two dice that are shared between Appearance and wealth. */
  fortune: list(number),
  fortuneAttempts: number.optional(),
});

const ledgerEntry = z.looseObject({
  uid,
  credits: amount.optional(),
  experience: amount.optional(),
  note: line.optional(),
  /** `game`, `income` or `sale`, where it is one of those. */
  kind: line.optional(),
  /** The GM's award, and the share of it, that it came from. */
  award: line.optional(),
});

/** A must-have, which is an entry, or a target, which is a value with `atLeast`. */
const pin = pick.extend({ uid, atLeast: number.optional(), byLevel: number.optional() });

const portrait = z
  .string()
  .max(LIMITS.portraitLength)
  .regex(/^data:image\/(png|jpeg);base64,[A-Za-z0-9+/]+=*$/, 'should be an embedded PNG or JPEG image');

export const characterSchemaOf = remembered((systems: Extending) =>
  z.looseObject({
    format: z.literal('beyond-science-character'),
    version: z.literal(1),
    id: line.optional(),
    rulesVersion: number.optional(),
    /** In milliseconds since 1970. It tells which of two versions is the newer. */
    editedAt: z.int().min(0).max(8.64e15).optional(),
    /** The id of the character whose link it was saved from, so that a later link finds it. */
    copiedFrom: line.optional(),
    createdAtLevel: number.optional(),
    name: line.optional(),
    player: line.optional(),
    looks: prose.optional(),
    background: prose.optional(),
    notes: prose.optional(),
    /** Keeps the notes out of links and PDFs. */
    notesPrivate: z.boolean().optional(),
    portrait: portrait.optional(),
    race: pick.optional(),
    class: pick.optional(),
    /** The concept that suggestions follow. It changes no number. */
    concept: line.optional(),
    /** What suggestions must reach. They change no number. */
    pins: list(pin),
    characteristics: numbers.optional(),
    generation: generation.optional(),
    appearance: number.optional(),
    wealthRoll: number.optional(),
    advantages: list(pick),
    disadvantages: list(pick),
    levels: list(levelOf(systems), LIMITS.levels),
    /** Levels planned ahead: kept, not counted. */
    plannedLevels: list(levelOf(systems), LIMITS.levels),
    ...added(systems, 'file'),
    ledger: list(ledgerEntry),
    /** By optional module: whether it is on outside a campaign, and its choices, which the module checks. */
    modules: z.record(line, z.looseObject({ on: z.boolean().optional() })).optional(),
    /** Copies of its campaign and of the homebrew that it uses, so that it opens whole anywhere. */
    campaign: campaignSchemaOf(systems).optional(),
    homebrew: list(homebrewPack),
  }),
);

export type Character = z.infer<ReturnType<typeof characterSchemaOf>>;
export type Pick = z.infer<typeof pick>;
export type Options = NonNullable<Pick['options']>;
export type Level = z.infer<ReturnType<typeof levelOf>>;
export type Adjustment = z.infer<typeof adjustment>;
export type LedgerEntry = z.infer<typeof ledgerEntry>;
export type Pin = z.infer<typeof pin>;
export type Generation = z.infer<typeof generation>;

/** The way to a part of the file, such as `['levels', 0, 'adjustments', 2]`. */
export type Path = (string | number)[];
