import { allOf } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Vitals } from '#play/vitals.ts';
import type { PartRole, ShipPart } from '#systems/machines/ship/parts.ts';
import { formatSublight } from '#systems/machines/ship/sheet.ts';
import type { DamageState } from './state.ts';

// Page 38's table: what a failed check does to the part that was hit.

/** What a ship suffers besides conditions. */
export interface PartHit {
  /** In sentences. */
  text: string;
  damaged?: ShipPart;
  /** In hundredths of the speed of light. */
  speedLost?: number;
  /** The keys of the areas that decompress. */
  breached?: string[];
}

/** What each is like while it is damaged (R175, R176). */
export function stateOfDamaged(rules: Rules, role: PartRole): string | undefined {
  const states: Partial<Record<PartRole, string>> = {
    weapon: 'cannot fire',
    'life-support': `barely keeps the crew alive, for ${rules.starships.criticals.airHours} hours`,
    fold: 'cannot fold',
    array: 'runs nothing, so any shield in it is down',
    quarters: 'cannot be lived in',
    facility: 'cannot be used',
  };
  return states[role];
}

/** For a module that is no vital point. Nothing, if the failure is too small to matter. */
export function hitOn(rules: Rules, part: ShipPart, failure: number): PartHit | undefined {
  const { engine } = rules.starships.criticals;
  if (part.role === 'engine') {
    const speedLost = Math.floor(failure / engine.per) * engine.loses;
    const text = `${part.name} loses ${formatSublight(speedLost)} of sub-light speed.`;
    return speedLost > 0 ? { text, damaged: part, speedLost } : undefined;
  }
  const state = stateOfDamaged(rules, part.role);
  if (!state) return undefined;
  const text = `${part.name} is damaged, and ${state}.`;
  const isRoom = part.role === 'quarters' || part.role === 'facility';
  return isRoom ? { text: `${text} It decompresses.`, damaged: part, breached: [part.key] } : { text, damaged: part };
}

/** Those that still hold air. Each module is one, and so is the bridge (R177). */
export function sealedAreas(parts: ShipPart[], vitals: Vitals): ShipPart[] {
  return parts.filter(({ key, role }) => role !== 'hull' && !vitals.ship?.damage?.breached?.includes(key));
}

export function breachOf(areas: ShipPart[]): PartHit {
  return { text: `Decompression in ${allOf(areas.map(({ name }) => name))}.`, breached: areas.map(({ key }) => key) };
}

export function damageIn(draft: Vitals): DamageState {
  draft.ship ??= {};
  return (draft.ship.damage ??= {});
}

/** An engine loses no more than brings it to a crawl, so that each repair gives some speed back. */
export function takePartHit(rules: Rules, draft: Vitals, { damaged, speedLost, breached }: PartHit): void {
  const damage = damageIn(draft);
  if (breached) damage.breached = [...new Set([...(damage.breached ?? []), ...breached])];
  if (!damaged) return;
  const { loses } = rules.starships.criticals.engine;
  const most = Math.max(1, Math.ceil((damaged.speed ?? 0) / loses)) * loses;
  const lost = speedLost && Math.min(most, (damage.modules?.[damaged.key]?.speedLost ?? 0) + speedLost);
  damage.modules = { ...damage.modules, [damaged.key]: lost ? { speedLost: lost } : {} };
}
