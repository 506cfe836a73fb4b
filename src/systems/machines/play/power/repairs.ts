import { formatNumber } from '#core/rules/format.ts';
import type { Fighter } from '#play/standing.ts';
import type { Condition, Vitals } from '#play/vitals.ts';
import { type Harm, harmsOf, mend, regainSpeed, shipPart } from '#systems/machines/play/damage/harm.ts';
import { HULL_PART } from '#systems/machines/ship/parts.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { repairOf, type Work } from '#systems/technology/work.ts';
import { qualityBonus } from './rerouting.ts';

// The book has no rule for mending a ship, so each job counts as technology of so many tech points (R182, R183).

/** What can be done in a round. */
export interface Patch extends Work, Harm {
  key: string;
  techPoints: number;
}

export function patchesOf(ship: Fighter): Patch[] {
  const { rules, sheet } = ship;
  const { perSlot, most } = rules.starships.repairs;
  return harmsOf(ship).map((harm) => {
    const { part, kind } = harm;
    const module = kind === 'damaged' && (sheet.machine as ShipSheet).modules.find(({ uid }) => uid === part);
    const techPoints = Math.min(most, perSlot * (module ? module.slots.total : 1));
    const { skill, check } = repairOf(rules, techPoints);
    const bonus = module ? qualityBonus(ship, part) : undefined;
    return { ...harm, key: `${kind}/${part}`, techPoints, skill, check, bonus, credits: 0 };
  });
}

/** An engine regains speed as it lost it: a step, and another for each 10 of `margin`. Returns what was done. */
export function applyPatch({ rules }: Fighter, draft: Vitals, patch: Patch, margin: number): string {
  const { part, kind, name } = patch;
  const lost = (): number | undefined => draft.ship?.damage?.modules?.[part]?.speedLost;
  if (kind === 'damaged' && lost())
    regainSpeed(rules, draft, part, 1 + Math.floor(margin / rules.starships.criticals.engine.per));
  else mend(draft, patch);
  if (kind === 'breached') return `Sealed ${name}`;
  return lost() ? `Partly repaired ${name}` : `Repaired ${name}`;
}

/** What is left of a critical that struck no module, or one that has since been taken out. */
function isHullWound(ship: Fighter, { cause, shipPart: at, isFatal }: Condition): boolean {
  return !isFatal && (at ? at === HULL_PART || !shipPart(ship, at) : cause === 'critical');
}

/** One for each hundredth of its life that is lost. */
function hullPoints(ship: Fighter): number {
  const { sheet, vitals } = ship;
  const share = Math.ceil((100 * Math.max(0, vitals.lifeLost ?? 0)) / Math.max(1, sheet.values['life-points'].total));
  return Math.max(Math.min(100, share), vitals.conditions?.some((one) => isHullWound(ship, one)) ? 1 : 0);
}

/** The next job on the hull, and the life that it gives back. */
export function hullWork(ship: Fighter): (Work & { life: number }) | undefined {
  const { rules, sheet, vitals } = ship;
  const all = hullPoints(ship);
  const points = Math.min(rules.starships.repairs.most, all);
  if (points === 0) return undefined;
  const life = points === all ? (vitals.lifeLost ?? 0) : Math.ceil((sheet.values['life-points'].total * points) / 100);
  return { ...repairOf(rules, points), life };
}

export function mendHull(ship: Fighter, draft: Vitals, life: number): string {
  draft.lifeLost = Math.max(0, (draft.lifeLost ?? 0) - life);
  draft.conditions &&= draft.conditions.filter((one) => !isHullWound(ship, one));
  return life > 0 ? `Hull mended by ${formatNumber(life)} life` : 'Hull mended';
}

/** What a dock takes to mend everything. Nothing, for a ship that is whole or that a critical has destroyed. */
export function dockWork(ship: Fighter): { hours: number; credits: number } | undefined {
  const { rules, vitals } = ship;
  if (vitals.conditions?.some(({ isFatal }) => isFatal)) return undefined;
  const points = patchesOf(ship).reduce((all, { techPoints }) => all + techPoints, hullPoints(ship));
  const hours = points * rules.tables.workshop.repair.hours;
  const credits = points * rules.starships.repairs.dock;
  return points > 0 ? { hours, credits } : undefined;
}
