import { LIMITS } from '#core/character/limits.ts';
import type { Condition, Vitals } from './vitals.ts';
import type { Tables } from '#core/rules/schema/tables.ts';
import { interrupt } from './hooks.ts';
import { conditionsOf, type Fighter, lifeLeft, withVitals } from './standing.ts';
import { forget } from './drafts.ts';

declare module '#core/engine/sheet.ts' {
  interface Sheet {
    /** It never tires, is spared by what harms only the living, and is destroyed where they would die (R164). */
    isMachine?: boolean;
    /** Why it does nothing at all, whatever its life and conditions. */
    inert?: string;
  }
}

/** `stable` is below 0 life points, but no longer dying. */
type LifeState = 'alive' | 'stable' | 'dying' | 'dead';

/** "Regeneration 9", if the fighter's level or a lower one has this gift. */
export function regenerationThat(
  { rules, sheet }: Fighter,
  gift: NonNullable<Tables['regeneration'][number]['gift']>,
): string | undefined {
  const { name, total } = sheet.values.regeneration;
  const rows = rules.tables.regeneration;
  for (let level = Math.min(total, rows.length - 1); level >= 0; level -= 1)
    if (rows[level]!.gift === gift) return `${name} ${total}`;
  return undefined;
}

/** What spares this fighter the roll to stabilise. */
export function stabiliserOf(fighter: Fighter): string | undefined {
  return fighter.sheet.knacks.stabilises?.label ?? regenerationThat(fighter, 'stabilises');
}

export function lifeState(fighter: Fighter): LifeState {
  if (fighter.vitals.conditions?.some(({ isFatal }) => isFatal)) return 'dead';
  const left = lifeLeft(fighter);
  // A ship is wrecked with its last life point (R156).
  if (left > 0 || (left === 0 && !fighter.sheet.ship)) return 'alive';
  if (left <= fighter.sheet.values['death-threshold'].total) return 'dead';
  return fighter.vitals.stabilised || stabiliserOf(fighter) ? 'stable' : 'dying';
}

/** What is left of having been dying. */
export function stabilisedOf({ rules, sheet }: Fighter): Condition {
  const eased = sheet.knacks['eases-stabilising']?.amount ?? 0;
  const amount = Math.min(0, rules.tables.stabilising.penalty + eased);
  return { name: 'Stabilised', cause: 'stabilising', amount, heals: true };
}

/** A second time renews the penalty, and does not double it (R93). */
export function stabilise(fighter: Fighter, draft: Vitals): void {
  const penalty = stabilisedOf(fighter);
  draft.stabilised = true;
  draft.conditions = [...(draft.conditions ?? []).filter(({ cause }) => cause !== penalty.cause), penalty];
}

/** A new wound undoes stabilising, unless that takes no roll (R93). An amount below 0 gives life back. */
export function loseLife(fighter: Fighter, draft: Vitals, amount: number): void {
  if (amount === 0) return;
  draft.lifeLost = Math.max(0, Math.min(LIMITS.number, (draft.lifeLost ?? 0) + amount));
  if (amount < 0) return;
  forget(draft, 'stabilised');
  interrupt(fighter, draft);
  if (lifeState(withVitals(fighter, draft)) === 'stable') stabilise(fighter, draft);
}

export function unconscious(note: string): Condition {
  return { kind: 'unconscious', name: 'Unconscious', state: 'unconscious', note };
}

const DOWN = { stable: 'Stabilised', dying: 'Dying', dead: 'Dead' };

function downLabel({ sheet }: Fighter, life: keyof typeof DOWN): string {
  return sheet.ship ? 'Wrecked' : sheet.isMachine ? 'Destroyed' : DOWN[life];
}

/** What keeps a fighter from acting, and whether they can still defend (R94). */
export function outOfAction(fighter: Fighter): { label: string; defends: boolean } | undefined {
  const life = lifeState(fighter);
  if (life !== 'alive') return { label: downLabel(fighter, life), defends: false };
  if (fighter.sheet.inert) return { label: fighter.sheet.inert, defends: false };
  if (!fighter.vitals.conditions?.some(({ state }) => state)) return undefined;
  const conditions = conditionsOf(fighter);
  const worst = conditions.find(({ state }) => state === 'unconscious') ?? conditions.find(({ state }) => state);
  return worst && { label: worst.name, defends: worst.state === 'stunned' };
}

export function canDefend(fighter: Fighter): boolean {
  return outOfAction(fighter)?.defends ?? true;
}
