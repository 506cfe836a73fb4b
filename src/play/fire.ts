import { LIMITS } from '#core/character/limits.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { ifAny, multiplying, summed } from '#core/engine/values/sums.ts';
import { counted } from '#core/rules/format.ts';
import { withId } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { FireRow } from '#core/rules/schema/states.ts';
import { commands } from './command.ts';
import { lifeState, loseLife } from './life.ts';
import { eased, type Fighter, inPlay, scoreInPlay } from './standing.ts';
import { inflict } from './states.ts';
import type { Condition, Vitals } from './vitals.ts';

// In Flames (R100).

/** Nothing below the first row, where a fire is out. */
export function fireRow({ tables }: Rules, level: number): FireRow | undefined {
  return tables.fire.rows.findLast(({ from }) => level >= from);
}

export function onFire(level: number): Condition {
  return { kind: 'fire', name: 'On fire', fire: Math.min(LIMITS.number, level) };
}

export function fireIn({ conditions }: Vitals): Condition | undefined {
  return conditions?.find(({ fire }) => fire !== undefined);
}

/** What damage resistance takes from the level at which a fire starts (R142). */
export function spreadThin({ tables }: Rules, level: number): Line {
  const { fireDivisor } = tables.damageResistance;
  const amount = Math.floor(level / fireDivisor) - level;
  return { label: 'Damage resistance', detail: `÷ ${fireDivisor}`, amount, ruling: 'R142' };
}

/** The life points that this fire takes at the end of a round. */
export function fireLoss(fighter: Fighter, { fire = 0, stripped }: Condition): Value {
  const { rules, sheet } = fighter;
  const { damageType, naturalArmour } = rules.tables.fire;
  const bulk = sheet.creature?.damageResistance ? rules.tables.damageResistance : undefined;
  const lessEachAt = bulk?.fireLessEachAt ?? rules.tables.fire.lessEachAt;
  const [row, type] = [fireRow(rules, fire), withId(rules.tables.damageTypes, damageType)!];
  const lines: Line[] = [{ label: row?.name ?? 'Out', amount: row?.loses ?? 0, ruling: 'R100' }];
  if (bulk)
    lines.push(...ifAny(multiplying(sum(lines), bulk.fireLoss, { label: 'Damage resistance', ruling: 'R142' })));
  const isBare = stripped ?? row?.onlyNatural;
  const armour = isBare ? sheet.values[naturalArmour] : withId(sheet.armour, damageType)?.protection;
  const at = armour ? inPlay(fighter, armour).total : 0;
  const spared = Math.min(sum(lines), at * lessEachAt);
  const label = `${isBare ? 'Natural ' : ''}AT against ${type.name}`;
  if (spared > 0) lines.push({ label, detail: `${at} × ${lessEachAt}`, amount: -spared });
  const [, halving] = eased({ label: '', amount: -sum(lines) }, type.halvedBy && sheet.knacks[type.halvedBy]);
  if (halving?.amount) lines.push({ ...halving, amount: -halving.amount });
  return summed('fire', 'Life points lost each round', lines);
}

function putOut(draft: Vitals): void {
  draft.conditions &&= draft.conditions.filter(({ fire }) => fire === undefined);
}

/** Each round takes its toll, and then the fire grows unless it was tended. It ends with its victim. */
export function burn(fighter: Fighter, draft: Vitals, rounds: number): Line[] {
  const held = fireIn(draft);
  if (!held) return [];
  const { tended, ...fire } = held;
  const isDead = (): boolean => lifeState({ ...fighter, vitals: draft }) === 'dead';
  let [level, lost, round] = [fire.fire!, 0, 0];
  for (; round < rounds && !isDead(); round += 1) {
    const loss = fireLoss(fighter, { ...fire, fire: level }).total;
    loseLife(fighter, draft, loss);
    lost += loss;
    if (round > 0 || !tended) level = Math.min(LIMITS.number, level + fighter.rules.tables.fire.grows);
  }
  if (isDead()) putOut(draft);
  else draft.conditions = draft.conditions!.map((one) => (one.fire === undefined ? one : { ...fire, fire: level }));
  const detail = `life lost in ${counted(round, 'round')}${isDead() ? ', which kills' : ''}`;
  return lost > 0 ? [{ label: 'Life lost to fire', detail, amount: -lost, ruling: 'R100' }] : [];
}

/** The better of the characteristics that can beat at a fire. */
export function beatingWith(fighter: Fighter): Line {
  return fighter.rules.tables.fire.beatenWith
    .map((id) => ({ label: fighter.sheet.values[id]!.name, amount: Math.max(0, scoreInPlay(fighter, id)) }))
    .reduce((best, next) => (next.amount > best.amount ? next : best));
}

/** Returns what is left, in words. */
function lower({ rules }: Fighter, draft: Vitals, fire: Condition, by: number): string {
  const level = fire.fire! - by;
  const row = fireRow(rules, level);
  if (row) Object.assign(fire, { fire: level, tended: true });
  else putOut(draft);
  return row ? `${row.name}, at level ${level}` : 'The fire is out';
}

/** All but the first do nothing once the fire is out. */
export const flames = commands('flames', {
  ignite({ rules }, draft) {
    if (fireIn(draft)) return undefined;
    const fire = onFire(rules.tables.fire.rows[0]!.from);
    inflict(draft, fire);
    return `Added ${fire.name}`;
  },
  beat(fighter, draft, face?: number) {
    const fire = fireIn(draft);
    if (!fire) return undefined;
    const [die, { label, amount }] = [face ?? fighter.dice(10), beatingWith(fighter)];
    return `Beats at the fire: d10 ${die} + ${label} ${amount}. ${lower(fighter, draft, fire, die + amount)}.`;
  },
  strip(fighter, draft) {
    const fire = fireIn(draft);
    if (!fire || fire.stripped) return undefined;
    fire.stripped = true;
    return `Strips off what is burning. ${lower(fighter, draft, fire, fighter.rules.tables.fire.stripping)}.`;
  },
  douse(_fighter, draft) {
    if (!fireIn(draft)) return undefined;
    putOut(draft);
    return 'Douses the fire';
  },
});
