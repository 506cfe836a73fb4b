import { inMetres, rung } from '#core/engine/optional/bridge.ts';
import type { Figure } from '#core/engine/optional/sheet.ts';
import type { Value } from '#core/engine/sheet.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { summed } from '#core/engine/values/sums.ts';
import { formatCredits, formatNumber } from '#core/rules/format.ts';
import { optionalModules } from '#core/rules/modules.ts';
import type { Rules } from '#core/rules/rules.ts';
import { dataOf } from './schema.ts';

export const BRIDGE = {
  techPoints: 'T39',
  difficulty: 'T40',
  skills: 'T41',
  credits: 'T42',
  damage: 'T43',
  drones: 'T44',
} as const;

const DCS_PER_TENFOLD = 8;

/** The game that the module's own figures belong to. */
export function systemOf(rules: Rules): string {
  return optionalModules(rules).find(({ id }) => id === 'technomancy')!.optional.system;
}

/** Beyond Science's range penalties, a band for each increment. */
export function bandsOf({ tables: { rangePenalties } }: Rules, feet: number): Weapon['bands'] {
  return rangePenalties.map((penalty, index) => ({
    upTo: index < rangePenalties.length - 1 ? inMetres(feet * (index + 1)) : undefined,
    penalty,
  }));
}

/** What a purchase DC comes to in dollars, and so in credits. */
export function priceOf(rules: Rules, purchaseDc: number): number {
  const { from, dollars } = dataOf(rules).bridge.prices;
  const tenfolds = Math.max(0, Math.ceil((purchaseDc - from - dollars.length + 1) / DCS_PER_TENFOLD));
  return (dollars[purchaseDc - from - tenfolds * DCS_PER_TENFOLD] ?? 0) * 10 ** tenfolds;
}

export function priceFigure(rules: Rules, name: string, purchaseDc: number): Figure {
  return {
    name,
    own: { text: `Purchase DC ${purchaseDc}` },
    bridged: { text: formatCredits(priceOf(rules, purchaseDc)) },
  };
}

export function difficultyOf(rules: Rules, dc: number): Value {
  const { name, target } = rung(rules, Math.round(dc / dataOf(rules).bridge.dcsPerRung));
  return summed('difficulty', 'Difficulty', [
    { label: name, detail: `DC ${dc}`, amount: target, ruling: BRIDGE.difficulty },
  ]);
}

export function difficultyFigure(rules: Rules, name: string, dc: number): Figure {
  const value = difficultyOf(rules, dc);
  return { name, own: { text: `DC ${dc}` }, bridged: { text: formatNumber(value.total), value } };
}

/** A modifier, hit points or a shield. */
export function scaled(rules: Rules, amount: number): number {
  return amount * dataOf(rules).bridge.scale;
}

export function ranksIn(rules: Rules, skillTotal: number): number {
  return Math.max(0, Math.floor(skillTotal / dataOf(rules).bridge.skillPerRank));
}

/** The Wisdom or Intelligence modifier of someone with this INT modifier. */
export function mentalModifier(rules: Rules, intelligenceModifier: number): number {
  return Math.floor(intelligenceModifier / dataOf(rules).bridge.scale);
}

/** A minute is a minute, though Beyond Science fits more rounds into it (T43). */
export function roundsPerMinute({ tables: { secondsIn } }: Rules): number {
  return secondsIn.minute / secondsIn.round;
}
