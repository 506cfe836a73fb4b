import type { Line } from '#core/engine/sheet.ts';
import { oneLine } from '#core/rules/format.ts';
import { remembered } from '#core/rules/remembered.ts';
import { outOfAction } from '#play/life.ts';
import { type Fighter, linesInPlay } from '#play/standing.ts';
import { withoutShield } from '#systems/gear/hands.ts';
import { figuresOf, type Hand, PLAYED_FIGURES } from '#systems/machines/crew.ts';

const figuresIn = remembered(figuresOf);

/** A person as they now stand, for a place in a crew. */
export const liveHand = remembered((person: Fighter): Omit<Hand, 'who'> => {
  const { sheet } = person;
  const name = oneLine(person.name);
  const inPlay: Record<string, Line[]> = {};
  for (const id of PLAYED_FIGURES) {
    const lines = linesInPlay(person, withoutShield(sheet.values[id]!));
    if (lines.length > 0) inPlay[id] = lines.map((line) => ({ ...line, label: `${name}: ${line.label}` }));
  }
  return {
    name,
    source: 'live',
    figures: figuresIn(sheet),
    inPlay,
    knacks: sheet.knacks,
    out: outOfAction(person)?.label,
  };
});
