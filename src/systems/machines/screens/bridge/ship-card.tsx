import { Rocket } from 'lucide-react';
import { type ReactElement, use } from 'react';
import { Link } from 'wouter';
import { formatNumber } from '#core/rules/format.ts';
import { FileContext } from '#documents/screens/open-character.ts';
import { type Fighter, lifeLeft } from '#play/standing.ts';
import { Card } from '#sheet/screens/card.tsx';
import { harmsOf } from '#systems/machines/play/damage/harm.ts';
import { HullPlan } from '#systems/machines/screens/ship-sheet/hull-plan.tsx';
import { buttonClass } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { stepLink } from '#ui/links.ts';
import { Meter } from '#ui/meter.tsx';

/** A ship on its owner's play sheet, and the way to its bridge. In an encounter it has one only as a fighter. */
export function ShipCard({ ship }: { ship: Fighter }): ReactElement {
  const { name, sheet } = ship;
  const { uid, title, life } = sheet.ship!;
  const file = use(FileContext);
  const left = Math.max(0, lifeLeft(ship));
  return (
    <Card title={name} note={title !== name && title}>
      <HullPlan ship={sheet.ship!} marks={harmsOf(ship)} className="h-24 w-full" />
      <div className="mt-1 flex items-center gap-4 pb-1">
        <p className="min-w-0 flex-1 text-muted">
          Life <b className="font-semibold text-ink">{formatNumber(left)}</b> / {formatNumber(life.total)}
          <Meter label={`${name}, Life`} value={left} max={life.total} tone={left * 4 <= life.total ? 'bad' : 'good'} />
        </p>
        {file && (
          <Link
            href={stepLink(file.id, 'play', encodeURIComponent(uid))}
            className={classes(buttonClass({ variant: 'primary' }), 'max-sm:min-h-11')}
          >
            <Rocket /> Bridge
          </Link>
        )}
      </div>
    </Card>
  );
}
