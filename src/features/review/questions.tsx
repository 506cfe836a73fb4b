import type { ReactElement, ReactNode } from 'react';
import { rulesName } from '../../components/summary-text.ts';
import { timeAgo } from '../../components/time-ago.ts';
import { useShelf } from '../../store/shelf.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { keepApart, merge, move } from './actions.ts';
import type { Case } from './case.ts';

function Question({ children, answers }: { children: ReactNode; answers: ReactNode }): ReactElement {
  return (
    <Notice tone="todo" className="relative col-span-full print:hidden">
      <div className="flex flex-wrap items-center gap-2">
        <div className="min-w-0 grow basis-72 space-y-0.5">{children}</div>
        {answers}
      </div>
    </Notice>
  );
}

function WhichIsIt({ one, namesake }: { one: Case; namesake: Case }): ReactElement {
  const { name, review, sheet } = namesake;
  return (
    <Question
      answers={
        <>
          <Button size="sm" onClick={() => merge(one, namesake)}>
            Yes, compare them
          </Button>
          <Button size="sm" variant="ghost" onClick={() => keepApart(one, namesake)}>
            No, keep both
          </Button>
        </>
      }
    >
      Is this a new version of the {name} (level {sheet.level}) that came {timeAgo(review.latest.at)}?
    </Question>
  );
}

/** What the desk does not decide by itself: whether two are one character, and whether one is on the wrong desk. */
export function Questions({ one, namesake }: { one: Case; namesake?: Case }): ReactNode {
  const { character, campaign, review } = one;
  const builtFor = useShelf().campaigns.find(({ id }) => id === character.campaign?.id);
  if (namesake) return <WhichIsIt one={one} namesake={namesake} />;
  if (!builtFor || builtFor.id === campaign?.id || review.approved) return undefined;
  const answer = (
    <Button size="sm" onClick={() => move(one, builtFor.id, rulesName(builtFor))}>
      Move it there
    </Button>
  );
  return <Question answers={answer}>It was built for {rulesName(builtFor)}.</Question>;
}
