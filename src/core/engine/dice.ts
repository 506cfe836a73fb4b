import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Rolls one die with this many faces. */
export type Dice = (faces: number) => number;

/** The same seed always gives the same rolls. */
export function seededDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // Without this the first rolls follow the seed.
  generator.jump();
  return (faces) => uniformInt(generator, 1, faces);
}
