import type { Line, Value } from '#core/engine/sheet.ts';
import { capped } from '#core/engine/values/sums.ts';
import { formatNumber } from '#core/rules/format.ts';
import { clamp } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { usualRoll } from '#play/roll.ts';
import { withLines } from '#play/standing.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';

/** Broadside or flying cautious, at so many steps. */
export interface Trade {
  /** "Broadside × 2". */
  name: string;
  attack: Line;
  defence: Line;
}

/** Steps below 0 are cautious. Nothing for none. */
export function tradeOf({ starships: { trade } }: Rules, steps = 0): Trade | undefined {
  const times = clamp(Math.trunc(Math.abs(steps)), 0, trade.times);
  if (times === 0) return undefined;
  const name = `${steps > 0 ? 'Broadside' : 'Flying cautious'} × ${times}`;
  const line = (each: number): Line => ({ label: name, amount: each * times, page: 31, ruling: 'R172' });
  const [won, lost] = [line(trade.gain), line(-trade.cost)];
  return steps > 0 ? { name, attack: won, defence: lost } : { name, attack: lost, defence: won };
}

/** A trade wins and loses no mastery. */
export function traded(rules: Rules, value: Value, lines: Line[]): Value {
  return withLines({ ...value, roll: value.roll ?? usualRoll(rules, value.total) }, lines);
}

/** `defence` has met the cap at Piloting already, so the cap cannot swallow a penalty. A bonus meets it anew. */
export function tradedDefence(rules: Rules, { skills }: ShipSheet, defence: Value, trade: Trade): Value {
  const piloting = skills.piloting.total;
  const cap = { label: `Capped at Piloting ${formatNumber(piloting)}`, page: 36, ruling: 'R172' };
  return traded(rules, defence, capped([trade.defence], Math.max(0, piloting - defence.total), cap));
}
