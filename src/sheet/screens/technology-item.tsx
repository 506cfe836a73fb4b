import type { ReactElement } from 'react';
import type { TechnologyLine } from '#systems/technology/lines.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import { Badge } from '#ui/badge.tsx';
import { Citation } from './citation.tsx';
import { Term } from './term.tsx';
import { Description } from './description.tsx';
import { Price } from './price.tsx';

const STATES = {
  active: <Badge tone="good">Active</Badge>,
  idle: <Badge tone="warn">Idle: suit not worn</Badge>,
  dormant: <Badge>Dormant</Badge>,
};
const SOURCES = { new: '', used: ', bought used', crafted: ', crafted' };

export function TechnologyItem({ line }: { line: TechnologyLine }): ReactElement {
  const { name, detail, state, techPoints, power, source, price, page, summary, effects } = line;
  return (
    <li className="py-2">
      <div className="flex items-baseline gap-3">
        <div className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2 gap-y-0.5">
          <p className="min-w-0 font-semibold">
            {name}
            {detail && <span className="ml-1 font-medium text-accent"> {detail}</span>}
          </p>
          {STATES[state]}
          <span className="text-xs text-muted">
            {formatNumber(techPoints)} <Term id="tech-points">TP</Term>
            {power > 0 && `, ${counted(power, 'power unit')}`}
            {SOURCES[source]}
          </span>
          <Citation page={page} />
        </div>
        <Price price={price} />
      </div>
      {/* Effects are shown only while they count. */}
      <Description summary={summary} effects={state === 'active' ? effects : []} />
    </li>
  );
}
