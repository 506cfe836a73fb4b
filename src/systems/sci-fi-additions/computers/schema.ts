import { z } from 'zod';
import { line, list, number, prose } from '#core/character/parts.ts';
import { text, whole } from '#core/rules/schema/common.ts';

/** What a design may hold. */
export const MOST = { countermeasures: 20, layers: 3, commands: 50, files: 50, dice: 100 };

const flag = z.boolean().optional();

const countermeasure = z.object({
  /** See `parts.ts`. */
  id: line.optional(),
  effect: line,
  trigger: line,
  reset: line,
  /** The GM's own name for it. */
  name: line.optional(),
  /** The id of the command that triggers it. */
  command: line.optional(),
  /** An automatic reset's timer, or else what it waits for. */
  rounds: number.optional(),
  when: line.optional(),
  /** An alarm that signals its receiver. */
  silent: flag,
  receiver: line.optional(),
  /** Anyone can see that it is there. */
  obvious: flag,
  /** A constant one that was set off before the run. */
  running: flag,
});

export interface Countermeasure extends z.infer<typeof countermeasure> {
  /** Those of the layer that a Failsafe adds. */
  layer?: Countermeasure[];
}

function countermeasures(depth: number): z.ZodOptional<z.ZodType<Countermeasure[]>> {
  const layer = depth > 1 ? countermeasures(depth - 1) : z.never().optional();
  return list(countermeasure.extend({ layer }).loose(), MOST.countermeasures);
}

const system = z.looseObject({
  name: line,
  network: flag,
  level: number,
  /** For the GM only. */
  notes: prose.optional(),
  countermeasures: countermeasures(MOST.layers),
  commands: list(z.looseObject({ id: line, name: line, cost: number.optional() }), MOST.commands),
  files: list(
    z.looseObject({ id: line.optional(), name: line, target: number.optional(), text: prose.optional() }),
    MOST.files,
  ),
});
export type System = z.infer<typeof system>;

/** As they were when the run began. */
const hacker = z.looseObject({
  name: line.optional(),
  kno: number,
  ins: number.optional(),
  dex: number.optional(),
  jack: z.boolean(),
  /** Only for a character, who plays by the bridge. `id` is theirs in the roster, and 1 VIT costs them `lifeEach`. */
  character: z
    .looseObject({ id: line.optional(), actions: z.number(), lifeEach: z.number(), trained: z.boolean() })
    .optional(),
});
export type Hacker = z.infer<typeof hacker>;

/** A fumble's second die is negative. */
const roll = z.looseObject({ bonus: z.number(), dice: z.array(number).max(MOST.dice) });
export type Throw = z.infer<typeof roll>;

const step = z.looseObject({
  do: line,
  /** Which countermeasure, command or file. */
  on: line.optional(),
  /** How long to avoid it. */
  rounds: number.optional(),
  /** A Lockout's check comes first. */
  rolls: list(roll),
});
export type Step = z.infer<typeof step>;

/** An intrusion is its steps, from which all else follows. It has its own copy of the system. */
const run = z.looseObject({ system, hacker, inCombat: flag, steps: list(step) });
export type Run = z.infer<typeof run>;

/** A document of the kind `computer`. */
export const storedSystem = system.extend({ version: z.literal(1), run: run.optional() });
export type StoredSystem = z.infer<typeof storedSystem>;

const term = z.strictObject({ id: text, name: text, summary: text });
const trigger = z.enum(['failed-access', 'failed-bypass', 'keyless', 'command', 'ai']);
const reset = z.enum(['automatic', 'manual', 'constant', 'none']);

const computers = z.strictObject({
  levels: z.array(whole).min(1),
  bypassHarderBy: whole,
  targets: z.record(z.enum(['analyze', 'search', 'dodge']), whole),
  pointsPerTurn: whole,
  costs: z.record(z.enum(['analyze', 'bypass', 'key', 'jack', 'command', 'search']), whole),
  avoidBeyondKnowledge: whole,
  lockoutPenalty: whole,
  knowledgeForJack: whole,
  highestAttribute: whole,
  rolls: z.record(
    z.enum(['knowledge', 'search', 'lockout', 'dodge']),
    z.strictObject({ attribute: z.enum(['kno', 'ins', 'dex']), skill: text }),
  ),
  bridge: z.strictObject({
    jack: text,
    skillPerKnowledge: whole,
    inCombat: z.strictObject({ amount: whole, unless: text }),
  }),
  triggers: z.array(term.extend({ id: trigger })),
  resets: z.array(term.extend({ id: reset })),
  effects: z.array(
    term.extend({
      icon: text,
      /** What happens when it goes off. */
      fired: text,
      /** The words for its silent form, if it has one. */
      silent: z.strictObject({ summary: text, fired: text }).optional(),
      bypass: z.array(z.enum(['deactivate', 'avoid'])),
      does: z.enum(['add-layer', 'hinder', 'record', 'overcharge']).optional(),
      /** It goes on once it is set off, and so may be Constant. */
      lasts: flag,
      /** Nobody notices it go off. */
      quiet: flag,
      only: z.strictObject({ trigger, reset }).optional(),
      rulings: z.array(text),
    }),
  ),
});
export type Computers = z.infer<typeof computers>;
export type Effect = Computers['effects'][number];
export type Trigger = Computers['triggers'][number];
export type Reset = Computers['resets'][number];
export type RollKind = keyof Computers['rolls'];

export const computerData = { computers, systems: z.array(system) };
export const computerState = { intrusion: run.optional() };
