import type { ReactElement } from 'react';
import type { Vitals } from '../../../character/vitals.ts';
import { FigureTable } from '../../../components/sheet/module-card.tsx';
import type { Figure } from '../../../engine/optional/sheet.ts';
import { foresee, withGains } from '../../../engine/play/time.ts';
import type { Line } from '../../../engine/sheet.ts';
import type { LiveFighter } from '../../../store/fighter.ts';
import { useRules } from '../../../store/use-rules.ts';
import { gameOf } from '../bridge.ts';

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
