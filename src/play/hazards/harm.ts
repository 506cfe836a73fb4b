import type { Condition } from '#play/vitals.ts';
import { counted } from '#core/rules/format.ts';
import type { Harm, Hazard } from '#core/rules/schema/hazards.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { roundsIn } from '#play/fading.ts';
import { type Fighter, scoreInPlay } from '#play/standing.ts';
import type { Protection } from './guards.ts';
import { summed } from '#core/engine/values/sums.ts';

/** One thing that a hazard does to a character. */
export interface Suffered {
  text: string;
  /** How its points come about. */
  working?: Value;
  life?: number;
  condition?: Condition;
}

/** `named` is the penalty that the GM sets in place of the book's. */
export function pointsOf(harm: Harm, failure: number, protections: Protection[], named?: number): Value {
  const { times = 1, every = 1, fixed } = harm;
  const rate = times > 1 ? `${failure} × ${times}` : `${failure} ÷ ${every}`;
  const amount = fixed ?? Math.floor((failure * times) / every);
  const lines: Line[] = [{ label: 'Failure', detail: times === every ? undefined : rate, amount }];
  const becomes = (label: string, total: number): void => {
    if (total !== sum(lines)) lines.push({ label, amount: total - sum(lines) });
  };
  if (named !== undefined && failure > 0) becomes('Set by the GM', named);
  for (const [index, { source }] of protections.filter(({ does }) => does === 'halves').entries()) {
    becomes(source, index === 0 ? Math.floor(sum(lines) / 2) : 0);
  }
  return summed('points', 'Points', lines);
}

function reachesZero(fighter: Fighter, to: string, points: number): boolean {
  const ids = fighter.rules.groups.get(to)?.members ?? [to];
  return ids.some((id) => scoreInPlay(fighter, id) <= points);
}

export function suffer(fighter: Fighter, hazard: Hazard, harm: Harm, points: Value): Suffered[] {
  const { to, name = hazard.name, lasts, atZero } = harm;
  const { total } = points;
  if (total === 0) return [];
  const working = harm.fixed === undefined ? points : undefined;
  if (to === 'life') return [{ text: `Loses ${counted(total, 'life point')}`, working, life: total }];
  const time = lasts && counted(total, lasts);
  const note = [time && `Lasts ${time}.`, harm.note].filter(Boolean).join(' ');
  const condition: Condition = {
    name,
    hazard: hazard.id,
    ...(note && { note }),
    ...(to && { to, amount: -total }),
    ...(lasts && { rounds: total * roundsIn(fighter.rules, lasts) }),
  };
  const target = to && (fighter.rules.groups.get(to) ?? fighter.rules.values.get(to))?.name;
  const text = `${name}${target ? `: −${total} to ${target}` : ''}${time ? ` for ${time}` : ''}`;
  const ruin: Suffered[] =
    atZero && to && reachesZero(fighter, to, total)
      ? [{ text: atZero, condition: { name: atZero, state: 'unconscious' } }]
      : [];
  return [{ text, working, condition }, ...ruin];
}
