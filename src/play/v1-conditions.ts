import type { Condition } from './vitals.ts';

// Frozen: the words by which the first release's conditions are known to come from Sci-Fi Additions. They are here
// because they matter most while that module is off, and so not loaded.

const WOUNDS = new Set(['Wound', 'Minor wound', 'Major wound', 'Minor burn']);
const SYMPTOMS = new Map(Object.entries({ Sick: 'sick', Fatigued: 'fatigued', 'Unexplained burns': 'burns' }));

export function markModule(condition: Condition): void {
  const { name, note, hazard } = condition;
  const symptom = hazard === 'radiation' && SYMPTOMS.get(name);
  const isChoked = note === 'From lack of air.';
  if (!symptom && !isChoked && hazard !== 'warping' && !(WOUNDS.has(name) && note?.startsWith('From '))) return;
  condition.module = 'sci-fi-additions';
  if (symptom) condition.cause = symptom;
}
