import type { ReactElement } from 'react';
import type { Figure } from '#core/blocks.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { FigureTable } from '#sheet/screens/figure.tsx';
import { gameOf } from '#systems/sci-fi-additions/bridge.ts';
import type { Spacer } from '#systems/sci-fi-additions/spacer.ts';

/** The rows' names are short, so on a phone the headings should wrap first. */
export const SHORT_NAMES = 'min-[22.5rem]:[&_tbody_th]:whitespace-nowrap';

export interface InPlay {
  fighter: LiveFighter & Spacer;
}

export function Figures({ of, figures }: { of: string; figures?: Figure[] }): ReactElement {
  return (
    <div className={SHORT_NAMES}>
      <FigureTable of={of} ownGame={gameOf(useRules())} figures={figures} />
    </div>
  );
}
