import type { Combatant, Encounter } from '#play/encounter/encounter.ts';
import type { Dice } from '#core/engine/dice.ts';
import { canAct, type Contender, initiativeRoll, inOrder, settle, turnFrom } from '#play/initiative.ts';
import { type Rolled, rollD100, rolledFrom } from '#play/roll.ts';
import { nextRound, withGains } from '#play/time.ts';
import { formatNumber } from '#core/rules/format.ts';
import { changeStored } from '#play/live-fighter.ts';
import type { Change } from '#play/encounter/changes.ts';
import { entryIn, standingIn } from '#play/encounter/participant.ts';

/** Until the order is settled. After that, a round in which it is nobody's turn has run its course. */
export function isDeclaring({ fighters }: Encounter): boolean {
  return !fighters.some(({ settled }) => settled);
}

export function rolledBy(fighter: Contender): Rolled | undefined {
  return rolledFrom([fighter.entry.die, fighter.entry.secondDie], initiativeRoll(fighter));
}

export function yetToRoll(fighters: Contender[]): Contender[] {
  return fighters.filter((one) => canAct(one) && !rolledBy(one));
}

type Declared = Pick<Combatant, 'weapon' | 'actions' | 'ambushed' | 'die' | 'secondDie'>;

/** `what` is for Undo: "weapon in hand". */
export function declare(fighter: Contender, what: string, declared: Declared): Change {
  return {
    label: `${fighter.name}’s ${what}`,
    merge: `${fighter.entry.id} ${Object.keys(declared).join()}`,
    recipe(draft) {
      const entry = entryIn(draft, fighter);
      if (entry && isDeclaring(draft)) Object.assign(entry, declared);
    },
  };
}

/** Dice that were typed stand, even the first of two. */
export function rollTheRest(fighters: Contender[], dice: Dice): Change {
  const rolls = yetToRoll(fighters).map((fighter) => {
    const { die } = fighter.entry;
    return { fighter, faces: die === undefined ? rollD100(dice, initiativeRoll(fighter)).faces : [die, dice(100)] };
  });
  return {
    label: 'Initiative rolled',
    recipe(draft) {
      for (const { fighter, faces } of rolls) {
        const entry = entryIn(draft, fighter);
        if (entry && entry.die === fighter.entry.die && entry.secondDie === fighter.entry.secondDie)
          [entry.die, entry.secondDie] = faces;
      }
    },
  };
}

export function startRound(fighters: Contender[]): Change {
  return {
    recipe(draft) {
      if (!isDeclaring(draft)) return [];
      for (const one of standingIn(draft, fighters)) {
        const rolled = rolledBy(one);
        if (rolled && canAct(one)) entryIn(draft, one)!.settled = settle(one, rolled);
      }
      const settled = inOrder(standingIn(draft, fighters));
      const order = settled.flatMap(({ name, entry }) =>
        entry.settled ? `${name} ${formatNumber(entry.settled.total)}` : [],
      );
      if (order.length === 0) return [];
      draft.turn = turnFrom(settled)?.entry.id;
      return [`Round ${draft.round}: ${order.join(', ')}`];
    },
  };
}

export function giveTurn(fighter: Contender): Change {
  return {
    label: `The turn passed to ${fighter.name}`,
    recipe(draft) {
      if (entryIn(draft, fighter)?.settled) draft.turn = fighter.entry.id;
    },
  };
}

/** Back to the declarations, with the dice as they fell. */
export function reopenRound(): Change {
  return {
    label: 'Back to the declarations',
    recipe(draft) {
      delete draft.turn;
      for (const entry of draft.fighters) delete entry.settled;
    },
  };
}

/** A round ends once, however many tabs end it. */
export function endRound(round: number, fighters: Contender[]): Change {
  return {
    label: `End of round ${round}`,
    recipe(draft) {
      if (draft.round !== round) return [];
      const lines: string[] = [];
      for (const one of standingIn(draft, fighters)) {
        changeStored(one, entryIn(draft, one)!.vitals, (vitals) => {
          const gains = nextRound(one, vitals);
          if (gains.length > 0) lines.push(withGains(`${one.name} · End of round ${round}`, gains));
        });
      }
      for (const entry of draft.fighters)
        for (const key of ['die', 'secondDie', 'settled', 'ambushed'] as const) delete entry[key];
      delete draft.turn;
      draft.round += 1;
      return lines;
    },
  };
}
