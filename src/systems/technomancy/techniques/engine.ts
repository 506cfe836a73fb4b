import { error, report, unknown } from '#core/engine/problems.ts';
import { charge, type Tally } from '#core/engine/tally.ts';
import { counted } from '#core/rules/format.ts';
import { reportWithin } from '#systems/technomancy/faults.ts';
import type { Choices, State } from '#systems/technomancy/schema.ts';
import { pathTo } from '#systems/technomancy/stored.ts';
import type { Describe, Technomancer } from '#systems/technomancy/technomancer.ts';
import { cardsOf } from './cards.ts';
import { creditCharges, techPointCharges } from './costs.ts';
import { faultsOf } from './faults.ts';
import { type Held, heldBy } from './held.ts';
import { findTechnique } from './stats.ts';
import { tableCards } from './table-cards.ts';
import { attacksOf, techniqueWeapon } from './weapons.ts';

function reportIdle(tally: Tally, { techniques = [] }: Choices): void {
  const seen = new Set<string>();
  for (const [index, { id }] of techniques.entries()) {
    const name = findTechnique(tally.rules, id)?.name;
    const path = pathTo('techniques', index);
    if (!name) report(tally, path, unknown(id, 'a technique'));
    else if (seen.has(id)) report(tally, path, error('too-many', id, `${name} is here twice. Only the first counts.`));
    seen.add(id);
  }
}

function take(tally: Tally, user: Technomancer, held: Held): void {
  const { technique, uniques, path } = held;
  for (const line of techPointCharges(tally.rules, held)) charge(tally, 'tech-points', line);
  for (const line of creditCharges(tally.rules, held)) charge(tally, 'credits', line);
  reportWithin(tally, path, faultsOf(user, held));
  if (technique.needsMentor) tally.trusted.push({ text: `${technique.name}: taught by a mentor`, path });
  for (const { name } of uniques) tally.trusted.push({ text: `${name}: a unique weapon, granted by the GM`, path });
}

export function applyTechniques(tally: Tally, user: Technomancer): Describe {
  const { rules, choices } = user;
  const all = heldBy(rules, choices);
  reportIdle(tally, choices);
  for (const held of all) take(tally, user, held);
  return (finished) => ({
    status: all.length > 0 ? counted(all.length, 'technique') : undefined,
    sections: [
      { title: 'Techniques', cards: all.flatMap((held) => cardsOf(rules, held, finished)) },
      { title: 'Technique tables', cards: all.flatMap((held) => tableCards(rules, held)) },
    ],
    weapons: all.flatMap((held) => attacksOf(held, finished).map((attack) => techniqueWeapon(tally, held, attack))),
  });
}

export function coolTechniques(state: State, passed: number): void {
  for (const one of Object.values(state.techniques ?? {})) {
    if ((one.cooldown ?? 0) > passed) one.cooldown! -= passed;
    else delete one.cooldown;
  }
}
