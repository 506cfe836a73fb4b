import type { ReactElement, ReactNode } from 'react';
import type { Value } from '#core/engine/sheet.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import { titleOf } from '#core/rules/lookups.ts';
import { Badge } from '#ui/badge.tsx';
import { classes } from '#ui/classes.ts';
import { Explained } from './explained.tsx';
import { Card } from './card.tsx';
import { Masteries } from './masteries.tsx';
import { RollRanges } from './roll-ranges.tsx';
import { WeaponDetails } from './weapon-details.tsx';

const ROW = '@5xl:grid @5xl:grid-cols-[minmax(0,1fr)_minmax(0,3.1fr)] @5xl:gap-x-4';
const FIGURES = 'grid-cols-3 @xs:@max-3xl:grid-cols-12 @3xl:grid-cols-9';

function large(value: Value, of: string): ReactElement {
  return (
    <span className="font-display text-xl font-semibold">
      <Explained value={value} of={of} />
    </span>
  );
}

/** A figure of nothing is dimmed, but still opens: things may have cancelled out. */
function small(value: Value | undefined, of: string, show = formatNumber): ReactElement | undefined {
  return (
    value && (
      <span className={classes(value.total === 0 && 'text-muted')}>
        <Explained value={value} of={of}>
          {show(value.total)}
        </Explained>
      </span>
    )
  );
}

const COLUMNS: Record<string, (weapon: Weapon) => ReactNode> = {
  Attack: ({ attack, name }) => (
    <>
      {large(attack, name)}
      <span className="-mt-1 block text-xs">
        <Masteries roll={attack.roll} />
      </span>
    </>
  ),
  Initiative: ({ initiative, name }) => large(initiative, name),
  Damage: ({ damage, damageType, name }) =>
    damage && (
      <>
        {large(damage, name)}
        <span className="-mt-1 block text-xs text-muted">{damageType}</span>
      </>
    ),
  'AT ignored': ({ penetration, name }) => small(penetration, name),
  Criticals: ({ critical, name }) => small(critical, name, (total) => (total === 0 ? '0' : signed(total))),
  'Extra attack': ({ extraAttack, name }) => small(extraAttack, name),
  'Fumble / open': ({ attack, name }) => <RollRanges value={attack} of={name} />,
  Clip: ({ clip, name }) => small(clip, name),
  'Reload actions': ({ reload, name }) =>
    small(reload, name, (total) => (total === 0 ? 'Passive' : formatNumber(total))),
};

function WeaponRow({ weapon }: { weapon: Weapon }): ReactElement {
  const { name, quantity, category, className, trained } = weapon;
  return (
    <li aria-label={name} className={classes('border-t py-2.5 last:pb-1', ROW)}>
      <div className="row-span-2 @max-5xl:mb-2">
        <h4 className="font-semibold @5xl:pt-0.5">
          {name} {quantity !== 1 && <span className="font-normal text-muted">×&nbsp;{formatNumber(quantity)}</span>}
        </h4>
        <p className="mt-0.5 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">
          {[titleOf(category), className !== name && className].filter(Boolean).join(' · ')}
          {!trained && <Badge tone="warn">Untrained</Badge>}
        </p>
      </div>
      <dl className={classes('grid items-baseline gap-y-1.5 text-center', FIGURES)}>
        {Object.entries(COLUMNS).map(([label, figureOf]) => {
          const figure = figureOf(weapon);
          return (
            <div
              key={label}
              className={classes(
                '@xs:@max-3xl:col-span-3 @xs:@max-3xl:nth-[-n+3]:col-span-4',
                !figure && '@max-3xl:hidden',
              )}
            >
              <dt className="text-[0.6875rem] whitespace-nowrap text-muted @lg:text-xs @5xl:sr-only">{label}</dt>
              <dd>{figure ?? <span className="text-muted">–</span>}</dd>
            </div>
          );
        })}
      </dl>
      <WeaponDetails weapon={weapon} />
    </li>
  );
}

/** A table where there is room; elsewhere each weapon labels its own figures. */
export function WeaponsCard({ weapons }: { weapons: Weapon[] }): ReactElement {
  return (
    <Card title="Weapons">
      <div aria-hidden className={classes('-mt-5.5 hidden pb-2', ROW)}>
        <div className={classes('col-start-2 grid text-center text-xs whitespace-nowrap text-muted', FIGURES)}>
          {Object.keys(COLUMNS).map((label) => (
            <span key={label}>{label}</span>
          ))}
        </div>
      </div>
      <ul>
        {weapons.map((weapon, index) => (
          <WeaponRow key={index} weapon={weapon} />
        ))}
      </ul>
    </Card>
  );
}
