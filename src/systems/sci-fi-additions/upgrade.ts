import { impliedNumber } from '#core/character/uids.ts';
import type { Vitals } from '#play/vitals.ts';
import type { Fighter } from '#play/standing.ts';
import { suitOn } from './exposure/protection.ts';
import { spendDoses } from './exposure/radiation.ts';
import { dataOf } from './schema.ts';
import { stateIn, stateOf } from './stored.ts';

/** The first release kept a shield's state under its id, and counted air and doses whatever they came from. */
export function upgrade(fighter: Fighter, draft: Vitals): void {
  const { rules, sheet, vitals } = fighter;
  const { shields = {}, airUsed, dosesUsed } = stateOf(vitals);
  for (const { id } of dataOf(rules).kit.shields) {
    if (!shields[id]) continue;
    const now = stateIn(draft).shields!;
    now[`${id}/0`] ??= shields[id];
    delete now[id];
  }
  if (airUsed !== undefined) {
    const [state, suit] = [stateIn(draft), suitOn(fighter)];
    if (suit) state.air = { [suit.key]: airUsed, ...state.air };
    delete state.airUsed;
  }
  if (dosesUsed !== undefined) {
    const gear = sheet.gear.filter(({ uid }) => impliedNumber(uid) !== undefined);
    spendDoses({ ...fighter, sheet: { ...sheet, gear } }, draft, dosesUsed);
    delete stateIn(draft).dosesUsed;
  }
}
