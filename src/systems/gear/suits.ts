import { FIGURES } from './scopes.ts';
import { hostNotes } from '#core/engine/describe/effects.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import type { Suit } from './lines.ts';
import type { Tally } from '#core/engine/tally.ts';
import {
  isSuperHeavy,
  listedRequirement,
  shortfallIn,
  suitFigure,
  type SuitItem,
  suitProtection,
  suitRequirement,
} from './armour.ts';
import { sum } from '#core/engine/values/stages.ts';
import { valueOf } from '#core/engine/values/values.ts';
import { itemName } from './items.ts';

/** A suit's figures on this character, worn or not. */
export function suitOf(tally: Tally, suit: SuitItem): Suit {
  const { rules } = tally;
  return {
    id: suit.entry.id,
    name: itemName(rules, suit),
    listedRequirement: sum(listedRequirement(rules, suit)),
    requirement: suitRequirement(tally, suit),
    shortfall: shortfallIn(tally, suit),
    superHeavy: isSuperHeavy(tally, suit),
    protection: Object.fromEntries(rules.tables.damageTypes.map(({ id }) => [id, suitProtection(tally, suit, id)])),
    notes: hostNotes(tally, suit.pool.get('note') ?? []),
  };
}

/** AT by damage type, and the worn suit's damage barrier before any penetration (R38). */
export function armourOf(tally: Tally): Sheet['armour'] {
  const { suit } = tally;
  const { damageTypes, armour } = tally.rules.tables;
  return damageTypes.map(({ id, name, abbreviation, ignoresBarrier }) => {
    const line = { id, name, abbreviation, protection: valueOf(tally, `armour-${id}`) };
    if (!suit || ignoresBarrier) return line;
    const at = suitProtection(tally, suit, id).total;
    const detail = `${armour.barrierPerAt} × AT ${at}`;
    const base = [{ label: suit.entry.name, detail, amount: at * armour.barrierPerAt, page: 56, ruling: 'R38' }];
    const parts = { id: 'barrier', name: `${FIGURES.get('barrier')} against ${name}`, base };
    return { ...line, barrier: suitFigure(tally, suit, parts) };
  });
}
