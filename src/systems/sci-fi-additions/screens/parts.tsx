import type { ReactElement } from 'react';
import type { Vitals } from '#play/vitals.ts';
import { FigureTable } from '#sheet/screens/module-card.tsx';
import type { Figure } from '#core/engine/optional/sheet.ts';
import { foresee, withGains } from '#play/time.ts';
import type { Line } from '#core/engine/sheet.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { gameOf } from '#systems/sci-fi-additions/bridge.ts';

/** The rows' names are short, so on a phone the headings should wrap first. */
export const SHORT_NAMES = 'min-[22.5rem]:[&_tbody_th]:whitespace-nowrap';

export interface InPlay {
  fighter: LiveFighter;
}

export function Figures({ of, figures }: { of: string; figures: Figure[] }): ReactElement {
  return (
    <div className={SHORT_NAMES}>
      <FigureTable of={of} system={gameOf(useRules())} figures={figures} />
    </div>
  );
}

/** Makes a change, and logs it with what it cost. */
export function act(fighter: LiveFighter, what: string, change: (draft: Vitals) => Line[]): string {
  const note = withGains(what, foresee(fighter, change).gains);
  fighter.change((draft) => void change(draft), note);
  return note;
}
