import { impliedNumber } from '#core/character/uids.ts';
import type { Fighter } from '#play/standing.ts';
import type { Vitals } from '#play/vitals.ts';
import { suitOn } from './exposure/protection.ts';
import { spendDoses } from './exposure/radiation.ts';
import { changing, spacerOf } from './spacer.ts';

/** The first release kept a shield's state under its id, and counted air and doses whatever they came from. */
export function upgrade(stored: Fighter, draft: Vitals): void {
  const { data, state: old } = spacerOf(stored);
  const shields = data.kit.shields.filter(({ id }) => old.shields?.[id]);
  if (shields.length === 0 && old.airUsed === undefined && old.dosesUsed === undefined) return;
  const fighter = changing(stored, draft);
  const [{ sheet, state }, suit] = [fighter, suitOn(fighter)];
  for (const { id } of shields) {
    state.shields![`${id}/0`] ??= old.shields![id]!;
    delete state.shields![id];
  }
  if (suit && old.airUsed !== undefined) state.air = { [suit.key]: old.airUsed, ...state.air };
  const gear = sheet.gear.filter(({ uid }) => impliedNumber(uid) !== undefined);
  spendDoses({ ...fighter, sheet: { ...sheet, gear } }, old.dosesUsed ?? 0);
  delete state.airUsed;
  delete state.dosesUsed;
}
