import type { Combatant } from '../../character/encounter.ts';
import { rolledFrom } from '../../components/play/dice-entry.tsx';
import { canAct, initiativeRoll, inOrder, settle, turnFrom } from '../../engine/play/initiative.ts';
import { type Rolled, rollD100 } from '../../engine/play/roll.ts';
import { nextRound } from '../../engine/play/time.ts';
import { formatNumber, signed } from '../../rules/format.ts';
import { changeStored } from '../../store/fighter.ts';
import { dice } from '../../store/dice.ts';
import { changeEncounter, log, type Participant } from './store.ts';

export function rolledBy(fighter: Participant): Rolled | undefined {
  return rolledFrom([fighter.entry.die, fighter.entry.secondDie], initiativeRoll(fighter));
}

export function yetToRoll(fighters: Participant[]): Participant[] {
  return fighters.filter((one) => canAct(one) && !rolledBy(one));
}

function entryIn(entries: Combatant[], { entry }: Participant): Combatant {
  return entries.find(({ id }) => id === entry.id)!;
}

/** Dice that were typed stand, even the first of two. */
export function rollTheRest(fighters: Participant[]): void {
  changeEncounter((draft) => {
    for (const one of yetToRoll(fighters)) {
      const entry = entryIn(draft.fighters, one);
      if (entry.die === undefined) [entry.die, entry.secondDie] = rollD100(dice, initiativeRoll(one)).faces;
      else entry.secondDie = dice(100);
    }
  });
}

export function startRound(fighters: Participant[]): void {
  const settled = fighters.map((one) => {
    const rolled = rolledBy(one);
    return { ...one, entry: { ...one.entry, settled: rolled && canAct(one) ? settle(one, rolled) : undefined } };
  });
  const order = inOrder(settled).flatMap(({ name, entry }) =>
    entry.settled ? `${name} ${formatNumber(entry.settled.total)}` : [],
  );
  changeEncounter((draft) => {
    draft.fighters = settled.map(({ entry }) => entry);
    draft.turn = turnFrom(settled)?.entry.id;
    log(draft, `Round ${draft.round}: ${order.join(', ')}`);
  });
}

export function giveTurn({ entry }: Participant): void {
  changeEncounter((draft) => void (draft.turn = entry.id));
}

/** Back to the declarations, with the dice as they fell. */
export function reopenRound(): void {
  changeEncounter((draft) => {
    delete draft.turn;
    for (const entry of draft.fighters) delete entry.settled;
  });
}

export function endRound(fighters: Participant[]): void {
  changeEncounter((draft) => {
    for (const one of fighters) {
      const entry = entryIn(draft.fighters, one);
      changeStored(one, entry.vitals, (vitals) => {
        const regained = nextRound(one, vitals).map(({ label, amount }) => `${label} ${signed(amount)}`);
        if (regained.length > 0) log(draft, `${one.name} · ${regained.join(', ')}`);
      });
      for (const key of ['die', 'secondDie', 'settled', 'ambushed'] as const) delete entry[key];
    }
    delete draft.turn;
    draft.round += 1;
  });
}
