import type { ReactElement } from 'react';
import type { Budget } from '#core/engine/sheet.ts';
import { formatNumber } from '#core/rules/format.ts';
import { Explained } from '#sheet/screens/explained.tsx';
import { inUse } from '#systems/machines/blocks.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { classes } from '#ui/classes.ts';
import { HullPlan } from './hull-plan.tsx';
import { PowerFlow } from './power-flow.tsx';

function Caption({ budget }: { budget: Budget }): ReactElement {
  const { name, left } = budget;
  const text = `${inUse(budget)}${left < 0 ? `, ${formatNumber(-left)} over` : ''}`;
  return (
    <figcaption className={classes('flex items-baseline gap-2 font-semibold', left < 0 && 'text-bad')}>
      <span className="eyebrow">{name}</span>
      <Explained value={budget} label={`${name}: ${text}`}>
        {text}
      </Explained>
    </figcaption>
  );
}

/** `pinned` keeps it under the top bar while its parent scrolls: all of it where there is room, or else the hull. */
export function ShipDiagram({ ship, pinned }: { ship: ShipSheet; pinned?: boolean }): ReactElement {
  const panel = 'panel min-w-0 px-3 pt-1.5 pb-2';
  return (
    <div
      className={classes(
        'top-14 z-10 grid-cols-[minmax(0,1fr)_17rem] gap-2 @max-2xl:contents @2xl:grid',
        pinned && 'bg-page py-1.5 [@media(min-height:40rem)]:sticky',
      )}
    >
      <figure
        className={classes(panel, 'top-14 z-10 @max-2xl:mb-2', pinned && '@max-2xl:[@media(min-height:40rem)]:sticky')}
      >
        <Caption budget={ship.slots} />
        <HullPlan ship={ship} className={classes('w-full', pinned ? 'h-22 @2xl:h-34' : 'h-28 @2xl:h-44')} />
      </figure>
      <figure className={classes(panel, 'flex flex-col @max-2xl:mb-2')}>
        <Caption budget={ship.power} />
        <PowerFlow ship={ship} className="my-auto h-28 w-full" />
      </figure>
    </div>
  );
}
