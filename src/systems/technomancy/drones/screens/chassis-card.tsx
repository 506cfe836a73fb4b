import { Hammer } from 'lucide-react';
import { Fragment, type ReactElement, useId } from 'react';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { OfferButton } from '#builder/screens/kit/offer-button.tsx';
import { appending } from '#core/advice/edit.ts';
import type { Figure } from '#core/blocks.ts';
import { formatCredits } from '#core/rules/format.ts';
import { builtInsOf } from '#systems/technomancy/drones/built-in.ts';
import { buildPrice, techPointsOf } from '#systems/technomancy/drones/costs.ts';
import { armsOf, plainDrone } from '#systems/technomancy/drones/drone.ts';
import { buildLocks } from '#systems/technomancy/drones/faults.ts';
import { attackFigure, defenceFigure, poolFigures } from '#systems/technomancy/drones/figures.ts';
import type { Chassis } from '#systems/technomancy/drones/schema.ts';
import { useTechnomancer } from '#systems/technomancy/screens/parts.tsx';
import { pathTo } from '#systems/technomancy/stored.ts';
import { numeral } from '#systems/technomancy/techniques/stats.ts';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/icon.tsx';

function Headline({ label, figure }: { label: string; figure?: Figure }): ReactElement {
  return (
    <div>
      <dt className="text-[0.6875rem] text-muted">{label}</dt>
      <dd className="font-display text-lg/6 font-semibold">{figure?.text ?? '–'}</dd>
      {figure && <dd className="text-[0.6875rem] text-muted">d20: {figure.own?.text}</dd>}
    </div>
  );
}

export function ChassisCard({ chassis, onBuilt }: { chassis: Chassis; onBuilt: () => void }): ReactElement {
  const [user, id] = [useTechnomancer(), useId()];
  const { rules } = user;
  const drone = plainDrone(rules, chassis);
  const locks = buildLocks(user, drone);
  const isLocked = locks.length > 0;
  const option = appending(`Build ${chassis.name}`, pathTo('drones'), { id: chassis.id });
  const [life, shield] = poolFigures(rules, drone);
  const facts = {
    Weapons: armsOf(rules, drone).map(({ name, damage }) => `${name} ${damage}`),
    Techniques: builtInsOf(rules, chassis).map(({ name }) => name),
  };
  return (
    <li
      aria-label={chassis.name}
      className={classes('panel row-span-5 grid grid-rows-subgrid gap-2 p-3.5', isLocked && 'border-dashed')}
    >
      <div className="flex items-center gap-3">
        <span
          className={classes(
            'grid size-11 shrink-0 place-items-center rounded-xl bg-raised',
            isLocked ? 'text-muted' : 'text-accent',
          )}
        >
          <Icon name={chassis.icon!} className="size-8" />
        </span>
        <div className="min-w-0">
          <h3 className="font-display text-lg/6 font-semibold">{chassis.name}</h3>
          <p className="text-xs text-accent">
            Level {numeral(chassis.level)} · {techPointsOf(rules, drone)} TP ·{' '}
            {formatCredits(buildPrice(rules, drone).total)}
          </p>
        </div>
      </div>
      <p className="text-[0.8125rem] leading-snug text-muted">{chassis.summary}</p>
      <dl className="grid grid-cols-4 gap-1 border-y py-2 text-center">
        <Headline label="Life" figure={life} />
        <Headline label="Shield" figure={shield} />
        <Headline label="Defence" figure={defenceFigure(rules, drone, true)} />
        <Headline label="Unguided" figure={chassis.unarmed ? undefined : attackFigure(rules, drone)} />
      </dl>
      <dl className="grid grid-cols-[auto_1fr] content-start gap-x-2.5 gap-y-1 text-xs">
        {Object.entries(facts).map(([label, names]) => (
          <Fragment key={label}>
            <dt className="text-muted">{label}</dt>
            <dd>{names.join(', ') || 'None'}</dd>
          </Fragment>
        ))}
      </dl>
      <div className="flex flex-col justify-end gap-2">
        <Locks id={id} locks={locks} />
        <OfferButton size="sm" aria-label={option.label} option={option} locks={locks} locksId={id} onTaken={onBuilt}>
          <Hammer /> Build
        </OfferButton>
      </div>
    </li>
  );
}
