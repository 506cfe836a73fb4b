import { appendAt, writeAt } from '#core/character/edits.ts';
import { LIMITS } from '#core/character/limits.ts';
import type { Character } from '#core/character/schema.ts';
import type { Gear } from './schema.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { GearLine } from './lines.ts';
import { newTally } from '#core/engine/tally.ts';
import { runsOut } from './cells.ts';
import { setStatus } from './gear-edits.ts';
import { findItemEntry, isFirearm, newItem } from './items.ts';
import { gearPrice } from './prices.ts';

// What becomes of gear in play. Whatever is moved stays paid for (R40), so the credits spent never change here.

type Status = GearLine['status'];

export function priceOf(rules: Rules, character: Character, gear: Gear): number {
  const [tally, entry] = [newTally(rules, character, 1), findItemEntry(rules, gear.id)];
  return entry ? gearPrice(tally, newItem(tally, entry, gear)).total : 0;
}

/** Nothing is fitted to it, and it is fitted to nothing. */
function isLoose({ technology, key, attachedTo }: Gear): boolean {
  return !technology?.length && key === undefined && attachedTo === undefined;
}

/** Lines with the same make can be one stack. Gifts are kept apart from what was bought, and each award's from the rest. */
function makeOf({ id, name, quality, maker, improvements, level, listPrice, paid, award }: Gear): string {
  return JSON.stringify([id, name, quality, maker, improvements, level, listPrice, paid === 0, award]);
}

function setQuantity(gear: Gear, quantity: number): void {
  if (quantity === 1) delete gear.quantity;
  else gear.quantity = quantity;
}

/** Prices are rounded up for each line, so a split can be a credit out. The true figure is then recorded as paid. */
function setPrice(rules: Rules, draft: Character, gear: Gear, price: number): void {
  if (priceOf(rules, draft, gear) === price) return;
  delete gear.paid;
  if (priceOf(rules, draft, gear) !== price) gear.paid = price;
}

/** Moves some of a line, joining a like stack if there is one. Technology and fittings stay with what is left. */
export function moveGear(rules: Rules, draft: Character, index: number, count: number, status: Status): void {
  const all = draft.gear!;
  const gear = all[index]!;
  const { quantity = 1, paid } = gear;
  const left = quantity - count;
  // A gun has a clip and faults, which joining its twin would lose or pass on.
  const isGun = isFirearm(findItemEntry(rules, gear.id));
  // A cell that is alone on its line keeps its charge to itself.
  const mayJoin = ({ quantity: held = 1 }: Gear): boolean =>
    status === 'gone' || (!isGun && (held > 1 || !runsOut(rules, gear.id)));
  const stack = all.find(
    (other) =>
      other !== gear && mayJoin(other) && (other.status ?? 'carried') === status && makeOf(other) === makeOf(gear),
  );
  if (left <= 0 && !(stack && isLoose(gear))) return setStatus(draft, index, status);

  const total = priceOf(rules, draft, gear) + (stack ? priceOf(rules, draft, stack) : 0);
  const { uid: _uid, parted: _parted, technology: _technology, key: _key, attachedTo: _attachedTo, ...part } = gear;
  const moved = stack ?? part;
  setQuantity(moved, count + (stack ? (stack.quantity ?? 1) : 0));
  setQuantity(gear, left);
  if (paid) gear.paid = Math.round((paid * left) / quantity);
  setPrice(rules, draft, moved, total - (left > 0 ? priceOf(rules, draft, gear) : 0));

  // At the end, so that no other line changes its place.
  if (!stack) setStatus(draft, all.push(moved) - 1, status);
  if (left <= 0) writeAt(draft, ['gear', index], undefined);
}

/** `price` is for all that is sold. It goes into the log. */
export function sellGear(rules: Rules, draft: Character, line: GearLine, count: number, price: number): void {
  const note = `Sold ${count > 1 ? `${count} × ` : ''}${line.name}`.slice(0, LIMITS.lineLength);
  moveGear(rules, draft, line.index, count, 'gone');
  appendAt(draft, ['ledger'], { kind: 'sale', note, credits: price });
}
