import { Plus } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { isWithin } from '#core/engine/problems.ts';
import { isBlocking } from '#core/engine/severity.ts';
import { formatCredits, formatNumber } from '#core/rules/format.ts';
import { useSheet } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { priceOf } from '#systems/technomancy/bridge.ts';
import { purchaseDcOf } from '#systems/technomancy/devices/costs.ts';
import { planOf } from '#systems/technomancy/devices/plan.ts';
import type { Design, Device } from '#systems/technomancy/devices/schema.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { pathTo } from '#systems/technomancy/stored.ts';
import { Badge } from '#ui/badge.tsx';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/icon.tsx';

const GRID = 'grid grid-cols-[repeat(auto-fill,minmax(min(14rem,100%),1fr))] gap-2';

function Tile({ className, ...button }: ComponentProps<'button'>): ReactElement {
  const look = 'panel flex min-w-0 cursor-pointer items-center gap-2.5 px-3 py-2 text-left transition-colors';
  return <button type="button" className={classes(look, className)} {...button} />;
}

interface DesignListProps {
  devices: Device[];
  chosen: number;
  onChoose: (uid: string | undefined) => void;
}

export function DesignList({ devices, chosen, onChoose }: DesignListProps): ReactElement {
  const rules = useRules();
  const errors = useSheet().problems.filter(isBlocking);
  return (
    <div className={GRID}>
      {devices.map((device, index) => {
        const plan = planOf(rules, device);
        const isFaulty = errors.some(({ path }) => isWithin(path, pathTo('devices', index)));
        const look = index === chosen ? 'border-accent bg-accent-soft/50' : 'hover:border-line-strong';
        return (
          <Tile key={device.uid} aria-pressed={index === chosen} onClick={() => onChoose(device.uid)} className={look}>
            {plan && <Icon name={plan.mode.icon} className="size-7 text-accent" />}
            <span className="min-w-0 flex-1">
              <bdi className="block truncate font-semibold">{plan?.name ?? 'Unknown device'}</bdi>
              {plan && <span className="text-xs text-muted">Level {formatNumber(plan.level.total)}</span>}
            </span>
            {isFaulty ? (
              <Badge tone="bad">Faulty</Badge>
            ) : (
              <Badge tone={device.finished ? 'good' : 'neutral'}>{device.finished ? 'Finished' : 'Draft'}</Badge>
            )}
          </Tile>
        );
      })}
    </div>
  );
}

export function Starters({ onStart }: { onStart: (design: Design) => void }): ReactElement {
  const rules = useRules();
  const { modes, starters } = dataOf(rules).designs;
  return (
    <div className={GRID}>
      <Tile onClick={() => onStart({ id: modes[0]!.id })} className="border-dashed hover:border-accent">
        <Plus className="size-7 shrink-0 p-0.5 text-accent" />
        <span>
          <b className="block font-semibold">Blank design</b>
          <span className="block text-xs text-muted">Choose every effect yourself.</span>
        </span>
      </Tile>
      {starters.map(({ summary, design }) => {
        const plan = planOf(rules, design)!;
        return (
          <Tile key={plan.name} onClick={() => onStart(design)} className="hover:border-accent">
            <Icon name={plan.mode.icon} className="size-7 text-accent" />
            <span>
              <b className="block font-semibold">{plan.name}</b>
              <span className="block text-xs text-muted">{summary}</span>
              <span className="block text-xs text-accent">
                {plan.mode.name} · {formatCredits(priceOf(rules, purchaseDcOf(plan).total))}
              </span>
            </span>
          </Tile>
        );
      })}
    </div>
  );
}
