import type { ReactElement } from 'react';
import type { Roll } from '#core/engine/sheet.ts';
import { counted } from '#core/rules/format.ts';

/** A diamond for each mastery; a count once they would crowd the line. */
export function Masteries({ roll }: { roll?: Roll }): ReactElement | undefined {
  if (!roll?.masteries) return undefined;
  const name = counted(roll.masteries, 'mastery', 'masteries');
  return (
    <span role="img" aria-label={name} title={name} className="text-xs whitespace-nowrap text-violet">
      {roll.masteries > 3 ? `◆ × ${roll.masteries}` : '◆'.repeat(roll.masteries)}
    </span>
  );
}
