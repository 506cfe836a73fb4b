import type { ReactElement, ReactNode } from 'react';
import type { Difference } from '#core/advice/differences.ts';
import { ChangeList } from '#sheet/screens/change-list.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { timeAgo } from '#ui/time-ago.ts';
import { counted } from '#core/rules/format.ts';
import type { Case } from '#gm/review/case.ts';

function Shift({ before, after, remark }: Difference): ReactElement {
  if (remark) return <b className="font-semibold">{remark}</b>;
  return (
    <>
      {!(before && after) && <span className="text-muted">{after ? 'added ' : 'removed '}</span>}
      {before && <del className="text-muted">{before}</del>}
      {before && after && ' → '}
      {after && <ins className="font-semibold no-underline">{after}</ins>}
    </>
  );
}

/** Under the outermost part of their places. */
export function DifferenceList({ differences }: { differences: Difference[] }): ReactElement {
  return (
    <dl className="grid gap-x-3 gap-y-1.5 @md:grid-cols-[7.5rem_minmax(0,1fr)]">
      {[...new Set(differences.map(({ place }) => place[0]))].map((part) => (
        <div key={part} className="contents">
          <dt className="font-medium text-muted">{part}</dt>
          <dd className="min-w-0 space-y-0.5 normal-nums">
            {differences
              .filter(({ place }) => place[0] === part)
              .map((one, index) => (
                <p key={index} className="line-clamp-6">
                  {one.place.length > 1 && `${one.place.slice(1).join(', ')}: `}
                  <Shift {...one} />
                </p>
              ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function ChangesCard({ one: { changes, review } }: { one: Case }): ReactNode {
  if (!changes) return undefined;
  const { rewrites, others, numbers } = changes;
  const { approved, previous } = review;
  const note = approved ? `Approved ${timeAgo(approved.at)}` : `Which came ${timeAgo(previous!.at)}`;
  return (
    <>
      {approved && rewrites.length > 0 && (
        <Card
          title="Edits to approved choices"
          note="These were settled when you approved"
          className="border-bad/60 bg-bad-soft [&_h3]:text-bad"
        >
          <DifferenceList differences={rewrites} />
        </Card>
      )}
      <Card title={approved ? 'Changes since approval' : 'Changes since the last version'} note={note}>
        <div className="space-y-3 pb-1">
          {approved && rewrites.length === 0 && <p className="text-good">Nothing that you approved has been edited.</p>}
          <DifferenceList differences={approved ? others : [...rewrites, ...others]} />
          <details>
            <summary className="py-1 font-semibold text-accent">
              In numbers: {counted(numbers.length, 'change')}
            </summary>
            <div className="mt-2">
              <ChangeList changes={numbers} />
            </div>
          </details>
        </div>
      </Card>
    </>
  );
}
