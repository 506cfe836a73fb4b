import { KeyRound } from 'lucide-react';
import { Fragment, type ReactElement, useState } from 'react';
import type { Answer } from '#core/advice/questions.ts';
import type { Goal } from '#core/advice/unlock/goal.ts';
import { following } from '#builder/screens/advice/follow-advice.ts';
import { type Advice, useAdvice } from '#builder/screens/advice/advice.ts';
import { useNearScreen } from '#ui/use-near-screen.ts';

/** The letters that fit the lines kept free, beside the words between routes. */
const ROOM = 70;
const UNAFFORDABLE = ', which you cannot afford yet';

function fit(routes: Answer[]): boolean {
  return routes.reduce((letters, { means = '' }) => letters + means.length, 0) <= ROOM;
}

function Route({ route, advice, text }: { route: Answer; advice: Advice; text?: string }): ReactElement {
  if (!route.isOpen) return <span className="text-ink">{text}</span>;
  return (
    <button type="button" title={route.label} className="link relative text-left" onClick={following(advice, route)}>
      {text}
    </button>
  );
}

/** "At level 2, or now with Transcend Limits". A route too long for the line is spelt out on request. */
function Sentence({ routes, advice }: { routes: Answer[]; advice: Advice }): ReactElement {
  const [isSpeltOut, setSpeltOut] = useState(false);
  const later = routes.filter(({ level }) => level !== undefined);
  const now = routes.filter(({ level }) => level === undefined).slice(0, fit(routes) ? undefined : 1);
  const [wait, first] = [later[0], now[0]];
  const isLong = !fit([...later, ...now]);
  return (
    <>
      {routes.length === 0 && 'Nothing within reach unlocks it.'}
      {wait && <span className="text-ink">At level {wait.level}</span>}
      {wait?.means && ` with ${wait.means}`}
      {first && (first.isOpen ? (wait ? ', or now with ' : 'Now with ') : wait ? ', or with ' : 'With ')}
      {first && isLong && (
        <button
          type="button"
          aria-expanded={isSpeltOut}
          className="relative cursor-pointer rounded-xs text-ink underline decoration-dotted underline-offset-2 hover:text-accent"
          onClick={() => setSpeltOut(!isSpeltOut)}
        >
          these steps…
        </button>
      )}
      {!isLong &&
        now.map((route, index) => (
          <Fragment key={route.label}>
            {index > 0 && ' or '}
            <Route route={route} advice={advice} text={route.means} />
          </Fragment>
        ))}
      {first && isLong && isSpeltOut && (
        <span className="block">
          <Route route={first} advice={advice} text={first.label + (first.price ? ` (${first.price})` : '')} />
          {!first.isOpen && UNAFFORDABLE}
        </span>
      )}
      {first && !first.isOpen && !isLong && UNAFFORDABLE}
    </>
  );
}

/** The ways to a locked option. They are worked out before it scrolls into view, and their lines are kept free. */
export function Unlock({ goal }: { goal: Goal }): ReactElement {
  const [isNear, ref] = useNearScreen();
  const advice = useAdvice({ unlock: goal }, isNear);
  return (
    <div ref={ref} role="group" aria-label="Ways to unlock" className="@container basis-full">
      <p className="flex min-h-8 gap-1.5 text-xs text-muted @xl:min-h-4">
        <KeyRound className="mt-0.5 size-3 shrink-0 text-accent" />
        <span>{advice.answers && <Sentence routes={advice.answers} advice={advice} />}</span>
      </p>
    </div>
  );
}
