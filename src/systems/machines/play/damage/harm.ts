import { formatNumber } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { forget } from '#play/drafts.ts';
import type { Fighter } from '#play/standing.ts';
import type { Vitals } from '#play/vitals.ts';
import { partsOf, type ShipPart } from '#systems/machines/ship/parts.ts';
import { formatSublight, type ShipSheet } from '#systems/machines/ship/sheet.ts';
import { hitOn, stateOfDamaged, takePartHit } from './hit.ts';

/** One thing that is wrong with a ship, and can be mended. The diagram takes it as a mark. */
export interface Harm {
  /** A module's `uid`, `bridge` or `hull`. */
  part: string;
  kind: 'damaged' | 'breached';
  /** The part's. */
  name: string;
  /** "Loses 0.2 of sub-light speed". */
  effect: string;
  /** Both, as a sentence. */
  text: string;
}

/** None, for a fighter that is no ship. */
export function shipParts({ rules, sheet: { machine } }: Pick<Fighter, 'rules' | 'sheet'>): ShipPart[] {
  return machine?.kind === 'ship' ? partsOf(rules, machine) : [];
}

export function shipPart(ship: Fighter, key: string): ShipPart | undefined {
  return shipParts(ship).find((part) => part.key === key);
}

export function isDamaged({ ship }: Vitals, uid: string): boolean {
  return !!ship?.damage?.modules?.[uid];
}

/** One that was only marked as damaged has lost one step. */
export function speedLostBy({ starships }: Rules, { speedLost }: { speedLost?: number }): number {
  return speedLost ?? starships.criticals.engine.loses;
}

function effectOn(rules: Rules, vitals: Vitals, { key, role }: ShipPart): string | undefined {
  const wounds = vitals.conditions?.filter(({ shipPart: at, isFatal }) => at === key && !isFatal) ?? [];
  if (wounds.length > 0) {
    const penalty = wounds.reduce((sum, { amount = 0 }) => sum + amount, 0);
    const all = [
      penalty < 0 && `${formatNumber(penalty)} to all actions`,
      wounds.some(({ state }) => state) && 'disabled',
    ];
    return `a critical, ${all.filter(Boolean).join(' and ')}`;
  }
  const module = vitals.ship?.damage?.modules?.[key];
  if (!module) return undefined;
  if (role === 'engine')
    return `damaged, and has lost ${formatSublight(speedLostBy(rules, module))} of sub-light speed`;
  const state = stateOfDamaged(rules, role);
  return state ? `damaged, and ${state}` : 'damaged';
}

/** All that is wrong with the parts that the ship still has. */
export function harmsOf({ rules, sheet: { ship }, vitals }: Fighter): Harm[] {
  return ship ? harmsIn(rules, ship, vitals) : [];
}

export function harmsIn(rules: Rules, ship: ShipSheet, vitals: Vitals): Harm[] {
  return partsOf(rules, ship).flatMap((part) => {
    const { key, name } = part;
    const harm = (kind: Harm['kind'], effect: string | false | undefined): Harm[] =>
      effect
        ? [{ part: key, kind, name, effect: effect[0]!.toUpperCase() + effect.slice(1), text: `${name}: ${effect}.` }]
        : [];
    const isOpen = vitals.ship?.damage?.breached?.includes(key);
    return [...harm('damaged', effectOn(rules, vitals, part)), ...harm('breached', isOpen && 'open to space')];
  });
}

/** As a short circuit does, so an engine loses one step and no air is lost. Returns the line for the log. */
export function damageModule(ship: Fighter, draft: Vitals, uid: string): string | undefined {
  const { rules } = ship;
  const part = shipPart(ship, uid);
  const hit = part && hitOn(rules, part, rules.starships.criticals.engine.per);
  if (!hit) return undefined;
  takePartHit(rules, draft, { ...hit, breached: undefined });
  return hit.breached ? `${part.name} is damaged.` : hit.text;
}

/** Mends it wholly, and says whether there was anything to mend. Nothing brings back a ship that is destroyed. */
export function mend(draft: Vitals, { part, kind }: Pick<Harm, 'part' | 'kind'>): boolean {
  const damage = draft.ship?.damage;
  if (kind === 'breached') {
    if (!damage?.breached?.includes(part)) return false;
    damage.breached = damage.breached.filter((key) => key !== part);
    if (damage.breached.length > 0) return true;
    forget(damage, 'breached');
    if (!damage.airUsed) forget(damage, 'left');
    return true;
  }
  const kept = draft.conditions?.filter(({ shipPart: at, isFatal }) => at !== part || isFatal);
  const hadWound = kept?.length !== draft.conditions?.length;
  if (hadWound) draft.conditions = kept;
  if (!damage?.modules?.[part]) return hadWound;
  delete damage.modules[part];
  if (Object.keys(damage.modules).length === 0) forget(damage, 'modules');
  return true;
}

/** Gives a damaged engine so many steps of its speed back. With the last it is whole. */
export function regainSpeed(rules: Rules, draft: Vitals, uid: string, steps = 1): void {
  const engine = draft.ship?.damage?.modules?.[uid];
  if (!engine) return;
  engine.speedLost = speedLostBy(rules, engine) - steps * rules.starships.criticals.engine.loses;
  if (engine.speedLost <= 0) mend(draft, { part: uid, kind: 'damaged' });
}
