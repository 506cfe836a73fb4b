import { produce } from 'immer';
import { writeAt } from '#core/character/edits.ts';
import { derive } from '#core/engine/derive.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { remembered } from '#core/rules/remembered.ts';
import { type Fighter, statesOf } from '#play/standing.ts';
import { characterBehind } from '#systems/technology/fittings.ts';
import { withCharges } from './charges.ts';
import { type Piece, piecesOf } from './pieces.ts';
import { stateRow } from '#play/states.ts';
import { remakeOf } from './remake.ts';

declare module '#core/engine/sheet.ts' {
  interface Sheet {
    /** In play: why each piece of technology that the file has active is not working, by its `uid`. */
    switchedOff?: Record<string, string>;
  }
}

/** The pieces that the file has active, once each gun's chosen rounds are in it. */
function runningOf(pieces: Piece[], loaded: Record<string, string> = {}): Piece[] {
  return pieces.filter(({ uid, on = '', entry, state }) => {
    const choice = entry.slot === 'ammunition' ? loaded[on] : undefined;
    const holds = choice === '' || pieces.some((other) => other.uid === choice && other.on === on);
    return holds ? uid === choice : state !== 'dormant';
  });
}

function ownFault(fighter: Fighter, { uid, entry: { tags } }: Piece): string | undefined {
  const { broken, field } = fighter.vitals.technology ?? {};
  if (broken?.includes(uid)) return 'Broken';
  if (field && tags?.includes('shield')) return 'Down this round, for the stealth field';
  const jammer = tags?.includes('jammable') && statesOf(fighter).find(({ jams }) => jams);
  return jammer ? `Blocked by ${jammer.name}` : undefined;
}

/** What is off, and with it whatever needs a piece of which none is left working (R126). */
export function faultsOf(
  fighter: Fighter,
  running: Piece[],
  outside?: (piece: Piece) => string | undefined,
): Record<string, string> {
  const own = new Map(running.map((piece) => [piece, outside?.(piece) ?? ownFault(fighter, piece)]));
  const lacked = ({ entry, on }: Piece): Piece | undefined =>
    (entry.requires ?? [])
      .flatMap((need) => {
        if (!('has' in need)) return [];
        const needed = running.filter((one) => one.id === need.has && (!need.sameItem || one.on === on));
        return needed.every((one) => own.get(one)) ? needed : [];
      })
      .at(0);
  return Object.fromEntries(
    running.flatMap((piece) => {
      const needed = lacked(piece);
      const fault = own.get(piece) ?? (needed && `Needs the ${needed.name}`);
      return fault ? [[piece.uid, fault]] : [];
    }),
  );
}

/** A fight goes back and forth between a few. */
const variantsOf = remembered((_built: Sheet) => new Map<string, Sheet>());

function workedOut(fighter: Fighter): Sheet {
  const { rules, sheet, vitals } = fighter;
  const pieces = piecesOf(fighter);
  const running = runningOf(pieces, vitals.technology?.loaded);
  const switchedOff = faultsOf(fighter, running);
  const changed = pieces.filter(
    (piece) => (running.includes(piece) && !switchedOff[piece.uid]) === (piece.state === 'dormant'),
  );
  const character = characterBehind.get(sheet);
  const key = JSON.stringify([changed.map(({ uid }) => uid), switchedOff]);
  if (!character || changed.length + Object.keys(switchedOff).length === 0) return sheet;
  const variants = variantsOf(sheet);
  if (!variants.has(key)) {
    const switched = produce(character, (draft) => {
      for (const { path, state } of changed) writeAt(draft, [...path, 'active'], state === 'dormant');
    });
    variants.set(key, { ...(remakeOf.get(sheet)?.(switched) ?? derive(rules, switched)), switchedOff });
  }
  return variants.get(key)!;
}

const byState = remembered((_built: Sheet) => new Map<string, Sheet>());

function rebuilt(fighter: Fighter): Sheet {
  const { sheet, vitals } = fighter;
  const mayBeJammed = vitals.conditions?.some(({ row }) => row && stateRow(fighter.rules, row)?.jams);
  if (!mayBeJammed && !vitals.technology) return sheet;
  const jammer = statesOf(fighter).find(({ jams }) => jams);
  const { loaded, broken, field } = vitals.technology ?? {};
  if (!jammer && !loaded && !broken && !field) return sheet;
  const known = byState(sheet);
  const state = `${jammer?.id} ${!!field} ${broken?.join()} ${loaded && JSON.stringify(loaded)}`;
  return known.get(state) ?? known.set(state, workedOut(fighter)).get(state)!;
}

/**
 * The sheet as play has left its technology: with the rounds that are loaded and the charges that are set, and without
 * what is broken or blocked. The engine works it out afresh, so every figure and its working follow.
 */
export function playedSheet(fighter: Fighter): Sheet {
  // A ship's arrays have a step of their own.
  if (fighter.sheet.ship) return fighter.sheet;
  const sheet = rebuilt(fighter);
  return withCharges(sheet === fighter.sheet ? fighter : { ...fighter, sheet });
}
