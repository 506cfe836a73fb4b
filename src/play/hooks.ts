import type { Dice } from '#core/engine/dice.ts';
import type { Line, Sheet, Value } from '#core/engine/sheet.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import type { Attack } from './attack/attack.ts';
import type { CommandSet } from './command.ts';
import type { Fighter } from './standing.ts';
import type { Span } from './time.ts';
import type { Condition, Vitals } from './vitals.ts';
import { technologyHooks } from './technology/hooks.ts';

/** A shield that is up, as an attack meets it. */
export interface Shield {
  source: Pick<Line, 'label' | 'page' | 'ruling'>;
  /** In life points, above 0. */
  left: number;
  defence: number;
  drain: (draft: Vitals, amount: number) => void;
}

/** A force that makes the fighter's defences for them, and is worn down by each attack that it blocks. */
export interface Ward extends Omit<Shield, 'defence'> {
  /** Base damage below this costs it nothing. */
  barrier: number;
  /** The id of a type of damage that it cannot stop. */
  passes?: string;
}

/** One of a module's weapons, as it stands in play. */
export interface WeaponStatus {
  /** Why it cannot be used now, besides an empty clip. */
  locks: string[];
  /** All the rounds that are left, those in the clip included. */
  stock?: number;
  /** It is used up, not reloaded. */
  isDisposable?: boolean;
  /** It meets no AT and no barrier, `unless` the table says that this holds. */
  ignoresArmour?: { source: Pick<Line, 'label' | 'ruling'>; unless: string };
  /** The target's cover counts as so many rows less. */
  lowersCover?: { source: Pick<Line, 'label' | 'ruling'>; steps: number };
  /** It attacks by itself, with this in place of the fighter's ability and die. */
  unguided?: Value;
  /** It hits with no roll. This is the Defence that halves its damage. */
  cannotMiss?: Value;
  /** What the condition of one whom it traps has besides, by which its system knows the hold. */
  holdsWith?: Partial<Condition>;
  /** What a burst takes from its clip, if not one round. */
  burstShots?: number;
  /** All that an attack takes and starts, its shots included; without this, only those. Returns a line for the log. */
  use?: (draft: Vitals, shots: number, dice: Dice) => string;
}

/** A badge on a fighter's row. */
export interface Mark {
  text: string;
  /** What it does. */
  title?: string;
  tone: 'bad' | 'warn' | 'accent';
}

/** What a system does in play. */
export interface PlayHooks {
  /** Those that its screens send. */
  commands?: CommandSet[];
  /** Brings an earlier release's state up to date. It leaves today's alone. */
  upgrade?(fighter: Fighter, draft: Vitals): void;
  /** A round or more in play, or the many rounds of a rest. It returns what came back, or was lost. */
  passTime?(fighter: Fighter, draft: Vitals, span: Span, dice?: Dice): Line[];
  /** Overcoming Death has brought the fighter back whole. */
  woke?(draft: Vitals): void;
  /** The sheet as what is running in play changes it. Each system is given what the one before made. */
  played?(fighter: Fighter): Sheet;
  /** They have acted, or been hurt. */
  interrupted?(draft: Vitals): void;
  /** They can no longer defend themselves. It may be told again while that lasts. */
  fell?(rules: Rules, draft: Vitals): void;
  /** What they have on attacks and defences against this one foe. */
  edgeOver?(fighter: Fighter, foe: Fighter): Line[];
  /** After each command of an encounter: brings what its fighters keep up on each other into step. */
  settle?(rules: Rules, drafts: Vitals[]): void;
  ward?(fighter: Fighter): Ward | undefined;
  /** One that it has raised. */
  shield?(fighter: Fighter): Shield | undefined;
  /** Nothing for a weapon that is not its own. */
  statusOf?(fighter: Fighter, weapon: Weapon): WeaponStatus | undefined;
  /** Why a ship's weapon cannot be used now, whoever gives its status. */
  locksOn?(fighter: Fighter, weapon: Weapon): string[];
  /** What is in force besides their conditions. */
  marks?(fighter: Fighter): Mark[];
  /** What making an attack does to the attacker, whose vitals `draft` is. */
  attacked?(attacker: Fighter, draft: Vitals, attack: Attack): void;
}

declare module '#core/system.ts' {
  interface System extends PlayHooks {}
}

declare module '#core/engine/sheet.ts' {
  interface Sheet {
    /** A machine's: puts its own among the usual ones. So nobody else's play runs them, and the builder does not load them. */
    hooks?: (usual: PlayHooks[]) => PlayHooks[];
  }
}

type Hook = keyof PlayHooks;
type Having<Name extends Hook> = Required<Pick<PlayHooks, Name>>;

function byHook(rules: Rules, modules: Sheet['modules'], among?: Sheet['hooks']): Map<string, PlayHooks[]> {
  const own = rules.systems.filter(({ id, schema }) => !schema?.choices || modules.some((one) => one.id === id));
  const lists = new Map<string, PlayHooks[]>();
  const usual = [technologyHooks, ...own];
  for (const system of among?.(usual) ?? usual)
    for (const hook of Object.keys(system) as Hook[])
      if (system[hook]) lists.set(hook, [...(lists.get(hook) ?? []), system]);
  return lists;
}

const bookHooks = remembered((rules: Rules) => byHook(rules, []));
const ownHooks = remembered((rules: Rules) =>
  remembered((among: NonNullable<Sheet['hooks']>) => byHook(rules, [], among)),
);
const moduleHooks = remembered((rules: Rules) => remembered((modules: Sheet['modules']) => byHook(rules, modules)));

/** The systems that have this say in this fighter's play. */
export function systemsWith<Name extends Hook>(
  { rules, sheet: { modules, hooks } }: Pick<Fighter, 'rules' | 'sheet'>,
  hook: Name,
): Having<Name>[] {
  const lists = hooks ? ownHooks(rules)(hooks) : modules.length === 0 ? bookHooks(rules) : moduleHooks(rules)(modules);
  return (lists.get(hook) ?? []) as Having<Name>[];
}

export function interrupt(fighter: Fighter, draft: Vitals): void {
  for (const system of systemsWith(fighter, 'interrupted')) system.interrupted(draft);
}

/** The fighter with their sheet as it stands in play. */
export function asPlayed<One extends Fighter>(fighter: One): One {
  let now = fighter;
  for (const system of systemsWith(fighter, 'played')) {
    const sheet = system.played(now);
    if (sheet !== now.sheet) now = { ...now, sheet };
  }
  return now;
}
