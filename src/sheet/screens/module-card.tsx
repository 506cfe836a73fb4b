import type { ReactElement, ReactNode } from 'react';
import { BRIDGED, type Figure, type ModuleCard, type Shown } from '#core/engine/optional/sheet.ts';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/icon.tsx';
import { Citation } from './citation.tsx';
import { Explained } from './explained.tsx';

function Cell({ shown, of }: { shown: Shown | undefined; of: string }): ReactElement {
  return (
    <td className="py-1 pl-3 text-right font-semibold tabular-nums [&_button]:text-right">
      {!shown && <span className="font-normal text-muted">–</span>}
      {shown?.value ? (
        <Explained value={shown.value} of={of} label={`${of}, ${shown.value.name}: ${shown.text}`}>
          {shown.text}
        </Explained>
      ) : (
        shown?.text
      )}
    </td>
  );
}

interface FigureTableProps {
  /** Whose figures they are. */
  of: string;
  /** The game that the module's own figures belong to. */
  system: string;
  figures: Figure[];
}

/** A module's own figures, beside what the bridge makes of them. */
export function FigureTable({ of, system, figures }: FigureTableProps): ReactElement | undefined {
  if (figures.length === 0) return undefined;
  return (
    <table aria-label={`${of}, figures`} className="w-full text-[0.8125rem] leading-5">
      <thead>
        <tr className="text-right text-[0.6875rem] leading-tight text-muted *:pb-1 *:pl-3 *:align-bottom *:font-medium">
          <th scope="col">
            <span className="sr-only">Figure</span>
          </th>
          <th scope="col">{system}</th>
          <th scope="col" className="w-[34%]">
            {BRIDGED}
          </th>
        </tr>
      </thead>
      <tbody className="divide-y divide-line/60 border-t border-line/60 align-baseline">
        {figures.map(({ name, own, bridged }, index) => (
          <tr key={index}>
            <th scope="row" className="py-1 text-left font-normal text-muted">
              {name}
            </th>
            <Cell shown={own} of={of} />
            <Cell shown={bridged} of={of} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ModuleCardProps {
  card: ModuleCard;
  system: string;
  className?: string;
  /** Controls, above the figures. */
  children?: ReactNode;
}

export function ModuleCardView({ card, system, className, children }: ModuleCardProps): ReactElement {
  const { name, icon, detail, summary, figures, notes = [], rulings } = card;
  return (
    <div role="group" aria-label={name} className={classes('panel min-w-0 space-y-2 p-3.5', className)}>
      <div className="flex items-start gap-2.5">
        {icon && <Icon name={icon} className="size-8 text-accent" />}
        <div className="min-w-0 flex-1">
          <p className="flex flex-wrap items-baseline gap-x-2">
            <b className="min-w-0 font-display text-base font-semibold">{name}</b>
            {detail && <span className="min-w-0 text-xs text-muted">{detail}</span>}
            <Citation rulings={rulings} />
          </p>
          {summary && <p className="text-[0.8125rem] text-muted">{summary}</p>}
        </div>
      </div>
      {children}
      <FigureTable of={name} system={system} figures={figures} />
      {notes.length > 0 && (
        <ul className="list-disc space-y-0.5 pl-4 text-xs marker:text-muted">
          {notes.map((note, index) => (
            <li key={index}>{note}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
