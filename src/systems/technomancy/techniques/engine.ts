import type { Part } from '#core/engine/optional/parts.ts';
import { error, report, unknown } from '#core/engine/problems.ts';
import { charge, type Tally } from '#core/engine/tally.ts';
import { modifierOf, totalOf } from '#core/engine/values/values.ts';
import { counted } from '#core/rules/format.ts';
import type { Choices, State } from '#systems/technomancy/schema.ts';
import { pathTo } from '#systems/technomancy/stored.ts';
import { cardsOf } from './cards.ts';
import { creditCharges, techPointCharges } from './costs.ts';
import { faultsOf } from './faults.ts';
import { type Held, heldBy, type Student, userOf } from './held.ts';
import { findTechnique } from './stats.ts';
import { tableCards } from './table-cards.ts';
import { weaponsOf } from './weapons.ts';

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

function take(tally: Tally, student: Student, held: Held): void {
  const { technique, uniques, path } = held;
  for (const line of techPointCharges(tally.rules, held)) charge(tally, 'tech-points', line);
  for (const line of creditCharges(tally.rules, held)) charge(tally, 'credits', line);
  for (const [place, fault] of faultsOf(student, held)) report(tally, place, fault);
  if (technique.needsMentor) tally.trusted.push({ text: `${technique.name}: taught by a mentor`, path });
  for (const { name } of uniques) tally.trusted.push({ text: `${name}: a unique weapon, granted by the GM`, path });
}

export function applyTechniques(tally: Tally, choices: Choices): () => Part {
  const { rules } = tally;
  const all = heldBy(rules, choices);
  const student = (): Student => ({
    rules,
    choices,
    level: tally.level,
    intelligenceModifier: modifierOf(tally, 'intelligence'),
    totalOf: (id) => totalOf(tally, id),
  });
  reportIdle(tally, choices);
  for (const held of all) take(tally, student(), held);
  return () => {
    if (all.length === 0) return {};
    const user = userOf(student());
    return {
      status: counted(all.length, 'technique'),
      sections: [
        { title: 'Techniques', cards: all.flatMap((held) => cardsOf(rules, held, user)) },
        { title: 'Technique tables', cards: all.flatMap((held) => tableCards(rules, held)) },
      ],
      weapons: all.flatMap((held) => weaponsOf(tally, held, user)),
    };
  };
}

export function coolTechniques(state: State, passed: number): void {
  for (const one of Object.values(state.techniques ?? {})) {
    if ((one.cooldown ?? 0) > passed) one.cooldown! -= passed;
    else delete one.cooldown;
  }
}
