import type { ReactElement } from 'react';
import type { Budget, Sheet } from '#core/engine/sheet.ts';
import { formatNumber } from '#core/rules/format.ts';
import { classes } from '#ui/classes.ts';
import { Meter } from '#ui/meter.tsx';
import { Explained } from './explained.tsx';
import { Term } from './term.tsx';
import { Card } from './card.tsx';
import { Fact, Facts } from './facts.tsx';
import { Follows } from './follows.tsx';

const LIMITS = ['adaptation', 'genetic-limit', 'integrity', 'cybernetic-limit'] as const;
const EARNINGS = ['experience-per-game', 'income'] as const;

export function BudgetRow({ budget }: { budget: Budget }): ReactElement {
  const { name, left, spent, total } = budget;
  const state = left < 0 ? `${formatNumber(-left)} over` : `${formatNumber(left)} left`;
  const whole = `${left < 0 ? 'a total of' : 'of'} ${formatNumber(total)}`;
  return (
    <Explained
      value={budget}
      label={`${name}: ${state} ${whole}`}
      className="-mx-1.5 rounded-md px-1.5 pt-1 pb-2 text-left hover:bg-accent/8 aria-expanded:bg-accent/8"
    >
      <span className="mb-1 flex flex-wrap items-baseline gap-x-1.5">
        <span className="mr-auto text-muted">{name}</span>
        <b className={classes('font-semibold', left < 0 && 'text-bad')}>{state}</b>
        <span className="text-xs text-muted">{whole}</span>
      </span>
      <Meter value={spent} max={total} />
    </Explained>
  );
}

function Advancement({ sheet: { values, level, nextLevelAt } }: { sheet: Sheet }): ReactElement {
  const shown = [...EARNINGS.filter((id) => values[id].total !== 0), ...LIMITS];
  return (
    <Card title="Advancement">
      <Facts>
        <Fact label={<Term id="experience" />}>
          <Explained value={values.experience} />
        </Fact>
        {nextLevelAt !== undefined && (
          <Fact label="Next level">
            <Follows
              name="Next level"
              text={
                values.experience.total >= nextLevelAt
                  ? `Due now (${formatNumber(nextLevelAt)} XP)`
                  : `At ${formatNumber(nextLevelAt)} XP`
              }
              from={values.experience}
              how={`The total experience needed to go beyond level ${level}.`}
            />
          </Fact>
        )}
        {shown.map((id) => (
          <Fact key={id} label={<Term id={id} />}>
            <Explained value={values[id]} />
          </Fact>
        ))}
      </Facts>
    </Card>
  );
}

export function PointsSection({ sheet }: { sheet: Sheet }): ReactElement {
  const budgets = Object.values(sheet.budgets).filter(({ id, total, spent }) => total || spent || id === 'credits');
  return (
    <div className="grid gap-3 @2xl:grid-cols-2 @6xl:auto-cols-fr @6xl:grid-flow-col @6xl:grid-cols-none">
      <Card title="Points and credits">
        <div className="grid">
          {budgets.map((budget) => (
            <BudgetRow key={budget.id} budget={budget} />
          ))}
        </div>
      </Card>
      <Advancement sheet={sheet} />
      {sheet.trusted.length > 0 && (
        <Card title="On trust" note="Only the GM can vouch for these" className="@max-6xl:col-span-full">
          <ul className="divide-y divide-line/60 text-[0.8125rem]">
            {sheet.trusted.map(({ text, level }, index) => (
              <li key={index} className="py-1.5">
                {text} {level !== undefined && <span className="text-xs text-muted">level&nbsp;{level}</span>}
              </li>
            ))}
          </ul>
        </Card>
      )}
    </div>
  );
}
