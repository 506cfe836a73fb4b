import type { Dice } from '#core/engine/dice.ts';
import type { Fighter } from './standing.ts';
import type { Filed, Vitals } from './vitals.ts';

/** Something to be done in play, as plain JSON. */
export interface Command {
  /** Its set and its name there: `play.stabilise`. */
  type: string;
  args: unknown[];
}

/** A command with its address. */
export interface Order extends Command {
  /** The fighter whom it is for, where there are several. */
  fighter?: string;
  /** The sender's line for the log, in place of the command's own. */
  note?: string;
  /** On the play sheet: what the sender has done to the character's file for it. */
  filed?: Filed;
}

/** A command as it is sent. It holds all that chance and the clock add, so it does the same wherever it is applied. */
export interface Sent extends Order {
  id: string;
  at: number;
  /** Of the dice that it rolls while it is applied. Those that the player saw fall, or typed, are among its `args`. */
  seed: number;
}

/** A fighter as a command finds them, with the only dice that it may roll. */
export interface Actor extends Fighter {
  dice: Dice;
}

/** Changes `draft`, which starts as the fighter's vitals. It may return its line for the log. */
export type Handler = (fighter: Actor, draft: Vitals, ...args: never[]) => string | void;

/** What a handler takes after the two things that it is given. */
type ArgsOf<One> = One extends (first: never, second: never, ...args: infer Args) => unknown ? Args : never;

export interface CommandSet<One = Handler> {
  handlers: ReadonlyMap<string, One>;
}

type Declared<Handlers, One> = CommandSet<One> & {
  [Name in keyof Handlers]: (...args: ArgsOf<Handlers[Name]>) => Command;
};

type Declare<One> = <Handlers extends Record<string, One>>(set: string, handlers: Handlers) => Declared<Handlers, One>;

function viaJson(arg: unknown): unknown {
  if (arg === undefined) return null;
  return typeof arg === 'string' || Number.isInteger(arg) ? arg : JSON.parse(JSON.stringify(arg));
}

/** For each handler of a set, the function that makes its command. The arguments go through JSON here, as on a wire. */
export function declaring<One>(): Declare<One> {
  return (set, handlers) => {
    const makers = Object.keys(handlers).map((name): [string, unknown] => {
      const type = `${set}.${name}`;
      return [name, (...args: unknown[]): Command => ({ type, args: args.map(viaJson) })];
    });
    const byType = new Map(Object.entries(handlers).map(([name, handler]) => [`${set}.${name}`, handler]));
    return { ...Object.fromEntries(makers), handlers: byType } as Declared<typeof handlers, One>;
  };
}

/** Declares commands that change one fighter. A system lists its sets in `System.commands`. */
export const commands = declaring<Handler>();

/** The command's handler, with its arguments filled in. Nothing, if its system has been switched off meanwhile. */
export function handlerOf<Who, Draft, Result>(
  sets: CommandSet<(who: Who, draft: Draft, ...args: never[]) => Result>[],
  { type, args }: Command,
): ((who: Who, draft: Draft) => Result) | undefined {
  const handler = sets.find(({ handlers }) => handlers.has(type))?.handlers.get(type);
  // JSON turns an argument that was left out into null.
  return handler && ((who, draft) => handler(who, draft, ...(args.map((arg) => arg ?? undefined) as never[])));
}
