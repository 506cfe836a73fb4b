import { z } from 'zod';
import { described, id, text, whole } from './common.ts';

/** Its points are the failure × `times` ÷ `every`, rounded down, or else `fixed`. */
const harm = z.strictObject({
  /** `life`, or the value or group that a condition lowers. Left out, the condition is only its note. */
  to: id.optional(),
  times: whole.optional(),
  every: whole.optional(),
  fixed: whole.optional(),
  /** The condition's name; the hazard's when left out. */
  name: text.optional(),
  note: text.optional(),
  /** The row of the table of states that it brings. */
  row: id.optional(),
  /** What it divides speeds and loads by. */
  weighs: whole.optional(),
  /** It lasts one of these for each point. */
  lasts: z.enum(['minute', 'hour']).optional(),
  /** What follows if it brings one of the values to 0. */
  atZero: text.optional(),
});
export type Harm = z.infer<typeof harm>;

/** A protection: an entry in use that has `tag`, or a `value` of `atLeast`. */
const guard = z.strictObject({
  tag: id.optional(),
  grade: whole.optional(),
  value: id.optional(),
  atLeast: whole.optional(),
  /** It holds for this many rounds of exposure, which then count from 1. */
  rounds: whole.optional(),
  /** `halves` is for the harm. Two that halve it stop it. */
  does: z.enum(['stops', 'halves', 'halves-difficulty']),
});
export type Guard = z.infer<typeof guard>;

const form = z.strictObject({
  name: text,
  harms: z.array(harm),
  guards: z.array(guard).optional(),
  /** What the figure that the GM gives is called, where it is not "Difficulty". */
  asks: text.optional(),
  /** Added to that figure. */
  modifier: whole.optional(),
  /** So many passes make a character immune for an hour. */
  immuneAfter: whole.optional(),
});
export type HazardForm = z.infer<typeof form>;

const hazard = z.strictObject({
  ...described,
  /** A resistance (d100) or a characteristic (d10). Without one there is no roll. */
  check: id.optional(),
  /** The GM gives the difficulty, unless it starts at `first` and `rises` each round. */
  rounds: z.strictObject({ first: whole, rises: whole }).optional(),
  /** The difficulty is half the figure given. */
  halved: z.boolean().optional(),
  /** The situational bonuses that count without being switched on, by their `situation`. */
  bonuses: z.array(id).optional(),
  /** A new result takes the place of the last one's conditions. */
  replaces: z.boolean().optional(),
  /** It harms only the living. */
  needsFlesh: z.boolean().optional(),
  /** The GM may name another penalty. */
  discretion: z.boolean().optional(),
  forms: z.array(form).min(1),
});
export type Hazard = z.infer<typeof hazard>;

const sideEffect = z.strictObject({
  upTo: whole,
  name: text,
  /** A value, or a group from which one is drawn. Left out, a level is lost. */
  to: id.optional(),
  add: whole.optional(),
  atMost: whole.optional(),
  multiply: z.number().optional(),
});

const revival = z.strictObject({
  ...described,
  needs: z.array(text),
  skills: z.array(id),
  check: id,
  /** Each of these by which a skill fails makes its check 1 harder. */
  harderEvery: whole,
  bodies: z.array(z.strictObject({ name: text, skill: whole, check: whole, credits: whole })).min(1),
  /** By a d10. */
  sideEffects: z.array(sideEffect),
});

export const hazards = z.strictObject({ list: z.array(hazard).min(1), revival });
export type Hazards = z.infer<typeof hazards>;
