import { type Dice, seededDice } from '#core/engine/dice.ts';

function newSeed(): number {
  return crypto.getRandomValues(new Int32Array(1))[0]!;
}

/** The dice of this visit. */
export const dice: Dice = seededDice(newSeed());
