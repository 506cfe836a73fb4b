import { difficultyAt } from '#core/engine/optional/bridge.ts';
import type { Figure } from '#core/engine/optional/sheet.ts';
import { formatNumber } from '#core/rules/format.ts';
import { optionalModules } from '#core/rules/modules.ts';
import type { Rules } from '#core/rules/rules.ts';
import { dataOf } from './schema.ts';

/** Also what a minor advantage or disadvantage is worth, so that one moves a difficulty by one rung. */
export const PER_RUNG = 3;

/** The Beyond Science difficulty for a 2d6 target (S23). */
export function difficultyOf(rules: Rules, target: number): { name: string; target: number } {
  return difficultyAt(rules, Math.floor(target / PER_RUNG));
}

/** "10" beside "120, Difficult". */
export function targetFigure(rules: Rules, name: string, target: number): Figure {
  const bridged = difficultyOf(rules, target);
  return { name, own: { text: formatNumber(target) }, bridged: { text: `${bridged.target}, ${bridged.name}` } };
}

/** The game that the module's own figures belong to. */
export function gameOf(rules: Rules): string {
  return optionalModules(rules).find(({ id }) => id === 'sci-fi-additions')!.optional.system;
}

/** Rounded up for each task (S25). */
export function inActions(rules: Rules, points: number): number {
  return Math.ceil(points / dataOf(rules).kit.pointsInAction);
}

/** Whose dice are rolled: These Lucky Stars' or, by the bridge, Beyond Science's. */
export type Game = 'own' | 'bridged';
