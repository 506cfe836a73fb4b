import type { ReactElement } from 'react';
import type { Figure } from '#core/blocks.ts';
import { bonusText } from '#sheet/model/figures.ts';
import { classes } from '#ui/classes.ts';
import { Explained } from './explained.tsx';
import { Masteries } from './masteries.tsx';

export function SkillRow({ figure: { label, text, value, skill } }: { figure: Figure }): ReactElement {
  const { characteristic, untrained, unusable } = skill ?? {};
  const { roll, situational = [] } = value ?? {};
  // What holds for every skill is listed once, under Combat.
  const bonuses = situational.filter(({ general }) => !general);
  return (
    <li className="relative py-1">
      <div className="flex items-baseline gap-2">
        <p className={classes('min-w-0 flex-1', untrained ? 'text-muted' : 'font-medium')}>
          {label}{' '}
          <span className="text-[0.6875rem] font-normal whitespace-nowrap text-muted">
            {characteristic}
            {untrained && (unusable ? ' · unusable' : ' · untrained')}
          </span>
        </p>
        <Masteries roll={roll} />
        {/* The button's ::after covers the row, so that all of it opens. */}
        {!value && text}
        {value && (
          <Explained
            value={value}
            className={classes(
              'min-h-6 font-display text-base outline-none after:absolute after:-inset-x-1.5 after:inset-y-0 after:rounded-md after:outline-accent hover:text-accent hover:after:bg-accent/8 focus-visible:after:outline-2 aria-expanded:after:bg-accent/8',
              untrained ? 'text-muted' : 'font-semibold',
            )}
          />
        )}
      </div>
      {bonuses.map((bonus, index) => (
        <p key={index} className="text-xs text-violet">
          {bonusText(bonus)} <span className="text-muted">({bonus.source})</span>
        </p>
      ))}
    </li>
  );
}
