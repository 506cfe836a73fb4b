import { randomCharacter } from '#core/advice/random.ts';
import { derive } from '#core/engine/derive.ts';
import { seededDice } from '#core/engine/dice.ts';
import { simulate } from '#play/simulator/simulate.ts';
import { creatureSheet } from '#systems/creatures/sheet.ts';
import { adjusted } from '#systems/creatures/strength.ts';
import { rules } from './rules.ts';

/** How many player characters each grade is set against (R144). */
const OPPOSED_BY = { mook: 1, regular: 1, elite: 2, boss: 4 };

const heroes = new Map();

function hero(level, seed) {
  const key = `${level} ${seed}`;
  if (!heroes.has(key)) heroes.set(key, derive(rules, randomCharacter(rules, { level }, seededDice(seed))));
  return heroes.get(key);
}

const entrant = (side, sheet, at) => ({ rules, sheet, entry: { id: side + at, name: side + at, side, vitals: {} } });

/**
 * The share of fights that a creature wins against `size` random characters of its level, over parties drawn from a
 * pool. Random characters begin at level 1, so a creature of level 0 is made a step stronger to meet them.
 */
export function winRate(creature, { size = OPPOSED_BY[creature.grade], pool, runs, seed = 1 }) {
  const met = creature.level === 0 ? adjusted(rules, creature, 1) : creature;
  const foe = entrant('opponents', creatureSheet(rules, met), 0);
  let wins = 0;
  for (let first = 0; first < pool; first += 1) {
    const party = Array.from({ length: size }, (_, at) =>
      entrant('party', hero(met.level, 1 + ((first + at) % pool)), at),
    );
    const { losses, draws } = simulate([...party, foe], { from: 0, to: runs }, seed * 1000 + first);
    wins += losses + draws / 2;
  }
  return wins / (pool * runs);
}
