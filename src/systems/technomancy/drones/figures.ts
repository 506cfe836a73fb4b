import type { Figure, Shown } from '#core/blocks.ts';
import type { Value } from '#core/engine/sheet.ts';
import { summed } from '#core/engine/values/sums.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { figure } from '#systems/bridge/figures.ts';
import { armourType, BRIDGE, difficultyOf, scaled } from '#systems/technomancy/bridge.ts';
import { shownAs } from '#systems/technomancy/figures.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { type Drone, droneRules, statOf } from './drone.ts';
import type { Stat } from './schema.ts';

/** Hit points, a shield or a modifier, in Beyond Science. */
export function scaledStat(rules: Rules, drone: Drone, stat: Stat): Value {
  const { id, name, lines } = statOf(rules, drone, stat);
  const { scale } = dataOf(rules).bridge;
  const bridged = lines.map(({ label, amount }) => {
    const detail = `${formatNumber(amount)} × ${scale}`;
    return { label, detail, amount: scaled(rules, amount), ruling: BRIDGE.damage };
  });
  return summed(id, name, bridged);
}

export function scaledFigure(rules: Rules, drone: Drone, stat: Stat, show = formatNumber): Figure {
  const own = statOf(rules, drone, stat);
  return figure(stat, own.name, shownAs(own, show), shownAs(scaledStat(rules, drone, stat), show));
}

export function poolFigures(rules: Rules, drone: Drone): Figure[] {
  const hasShield = statOf(rules, drone, 'shield').total > 0;
  return [scaledFigure(rules, drone, 'hitPoints'), ...(hasShield ? [scaledFigure(rules, drone, 'shield')] : [])];
}

export function armourFigure(rules: Rules, drone: Drone): Figure {
  const own = statOf(rules, drone, 'reduction');
  const label = `Damage reduction ${formatNumber(own.total)}`;
  const line = { label, detail: 'halved', amount: armourType(rules, own.total), ruling: BRIDGE.damage };
  const bridged = shownAs(summed('drone-armour', 'Armour type', [line]), (total) => `AT ${formatNumber(total)}`);
  return figure('armour', 'Armour', { text: `DR ${formatNumber(own.total)}`, value: own }, bridged);
}

function asRung(rules: Rules, name: string, dc: number, detail: string): Shown {
  const lines = difficultyOf(rules, dc).lines.map((line) => ({ ...line, detail, ruling: BRIDGE.drones }));
  return shownAs(summed('drone-rung', name, lines));
}

export function defenceFigure(rules: Rules, drone: Drone, isShielded: boolean): Figure {
  const { id, lines } = statOf(rules, drone, 'defence');
  const bonus = isShielded ? drone.chassis.shieldBonus : undefined;
  const name = bonus ? 'Defence, shielded' : 'Defence';
  const own = summed(id, name, bonus ? [...lines, { label: 'Shield', amount: bonus }] : lines);
  const bridged = asRung(rules, name, own.total, `Defense ${formatNumber(own.total)}`);
  return figure(bonus ? 'shielded' : 'defence', name, shownAs(own), bridged);
}

/** With `guide`, the Attack of whoever guides it. */
export function attackFigure(rules: Rules, drone: Drone, guide?: Value): Figure {
  const own = statOf(rules, drone, 'attack');
  const { unguidedBase } = droneRules(rules).control;
  const name = drone.choice.played ? 'Attack' : guide ? 'Attack, guided' : 'Attack, unguided';
  const bridged = guide
    ? shownAs({ ...guide, name })
    : asRung(rules, name, unguidedBase + own.total, `${unguidedBase} + ${formatNumber(own.total)}, not rolled`);
  return figure(guide ? 'attack' : 'unguided', name, shownAs(own, signed), bridged);
}
