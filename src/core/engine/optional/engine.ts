import type { z } from 'zod';
import type { Vitals } from '#play/vitals.ts';
import type { ModuleId } from '#core/rules/modules.ts';
import type { Dice } from '#core/engine/dice.ts';
import type { Attack } from '#play/attack/attack.ts';
import type { Fighter } from '#play/standing.ts';
import type { Span } from '#play/time.ts';
import type { Line, Value, Weapon } from '#core/engine/sheet.ts';
import type { Tally } from '#core/engine/tally.ts';
import type { ModuleParts } from './sheet.ts';

/** A shield that is up, as an attack meets it. */
export interface Shield {
  source: Pick<Line, 'label' | 'page' | 'ruling'>;
  /** In life points, above 0. */
  left: number;
  defence: number;
  drain: (draft: Vitals, amount: number) => void;
}

/** A change to a fighter's vitals, and its line for the log. */
export interface Use {
  recipe: (draft: Vitals) => void;
  note: string;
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
  /** What a burst takes from its clip, if not one round. */
  burstShots?: number;
  /** All that an attack takes and starts, its shots included. Without this it takes only those. */
  use?: (shots: number, dice: Dice) => Use;
}

/** The arithmetic of an optional module. */
export interface ModuleEngine<Choices = unknown> {
  /** Of its files in `rules-data` that no other pack has. */
  data: z.ZodType;
  /** Of its part of a character file. It must take `{}`, and only check: what it returns is not used. */
  choices: z.ZodType<Choices>;
  /**
   * Runs after gear and technology: it charges budgets, adds bonuses and reports problems. It returns the way to
   * describe the result, which only a whole sheet needs.
   */
  apply(tally: Tally, choices: Choices): () => ModuleParts;
  /** Brings an earlier release's state up to date. It leaves today's alone. */
  upgrade?(fighter: Fighter, draft: Vitals): void;
  /** A round or more in play, or the many rounds of a rest. It returns what came back, or was lost. */
  passTime?(fighter: Fighter, draft: Vitals, rounds: number, isRest: boolean, span: Span): Line[];
  /** Overcoming Death has brought the fighter back whole. */
  woke?(draft: Vitals): void;
  shield?(fighter: Fighter): Shield | undefined;
  /** Nothing for a weapon that is not its own. */
  statusOf?(fighter: Fighter, weapon: Weapon): WeaponStatus | undefined;
  /** What making an attack does to the attacker, whose vitals `draft` is. */
  attacked?(attacker: Fighter, draft: Vitals, attack: Attack): void;
}

const engines = new Map<string, ModuleEngine>();

/** Rules are plain data, so that they can be sent to a worker. Each entry point adds the code for those that are on. */
export function installEngine(id: ModuleId, engine: ModuleEngine): void {
  engines.set(id, engine);
}

export function engineOf(id: ModuleId): ModuleEngine {
  const engine = engines.get(id);
  if (!engine) throw new Error(`The ${id} module is on, but has not been loaded.`);
  return engine;
}
