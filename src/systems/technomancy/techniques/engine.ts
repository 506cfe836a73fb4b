import { error, report, unknown } from '#core/engine/problems.ts';
import { charge, type Tally } from '#core/engine/tally.ts';
import { reportWithin } from '#systems/technomancy/faults.ts';
import type { Choices } from '#systems/technomancy/schema.ts';
import { pathTo } from '#systems/technomancy/stored.ts';
import type { Technomancer } from '#systems/technomancy/technomancer.ts';
import { creditCharges, techPointCharges } from './costs.ts';
import { faultsOf } from './faults.ts';
import { heldBy } from './held.ts';
import { findTechnique } from './stats.ts';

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

export function applyTechniques(tally: Tally, user: Technomancer): void {
  const { rules, choices } = user;
  reportIdle(tally, choices);
  for (const held of heldBy(rules, choices)) {
    const { technique, uniques, path } = held;
    for (const line of techPointCharges(rules, held)) charge(tally, 'tech-points', line);
    for (const line of creditCharges(rules, held)) charge(tally, 'credits', line);
    reportWithin(tally, path, faultsOf(user, held));
    if (technique.needsMentor) tally.trusted.push({ text: `${technique.name}: taught by a mentor`, path });
    for (const { name } of uniques) tally.trusted.push({ text: `${name}: a unique weapon, granted by the GM`, path });
  }
}
