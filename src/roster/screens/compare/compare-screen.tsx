import { type ReactElement, useMemo, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { RosterEntry } from '#documents/roster.ts';
import { SiteBar } from '#documents/screens/site-bar.tsx';
import { useRoster } from '#documents/screens/use-roster.ts';
import { nameOf } from '#documents/summary-text.ts';
import { MOST_COMPARED, readComparison } from './comparison.ts';
import { sideBySide } from '#sheet/model/side-by-side.ts';
import { Button } from '#ui/button.tsx';
import { type Compared, compareLink } from '#ui/links.ts';
import { Switch } from '#ui/switch.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import { BuildCard } from './build-card.tsx';
import { BestMark, type Column, CompareTable } from './compare-table.tsx';
import { DuelCard } from './duel-card.tsx';
import { useBuilds } from './use-builds.ts';

function Tables({ columns }: { columns: Column[] }): ReactElement {
  const [showsSame, setShowsSame] = useState(false);
  const { different, same } = sideBySide(columns.map(({ outline }) => outline));
  return (
    <>
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="font-display text-lg font-semibold">Differences</h2>
        <p className="text-xs text-muted">
          <BestMark /> marks the best figure, with its lead over the next.
        </p>
      </div>
      {different.length > 0 ? (
        <CompareTable label="Differences" columns={columns} groups={different} />
      ) : (
        <p className="panel border-dashed p-8 text-center text-muted">These builds do not differ.</p>
      )}
      <Button aria-expanded={showsSame} className="max-sm:min-h-11" onClick={() => setShowsSame(!showsSame)}>
        {showsSame ? 'Hide' : 'Show'} what is the same
      </Button>
      {showsSame && <CompareTable label="The same" columns={columns} groups={same} />}
    </>
  );
}

function Builds({ address, entries }: { address: string; entries: RosterEntry[] }): ReactElement {
  const [, navigate] = useLocation();
  const comparison = useMemo(() => readComparison(address), [address]);
  const { builds, withoutGear } = comparison;
  const found = useBuilds(comparison, entries);
  const columns = found.flatMap((build, index) => (typeof build === 'object' ? { ...build, index } : []));
  const people = entries
    .filter(({ standalone, fault }) => !standalone && !fault)
    .toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), 'en'));

  // Back leads to where the player came from, however much was tried here.
  function show(next: Compared[], bare = withoutGear): void {
    navigate(compareLink(next, bare), { replace: true });
  }
  /** A character who is here already comes at another level, the next one up if it has one. */
  function choose(index: number, id: string): void {
    const twins = columns.filter((one) => one.index !== index && one.outline.character.id === id);
    const taken = twins.map(({ outline }) => outline.sheet.level);
    const free = twins[0]?.levels.filter((level) => !taken.includes(level));
    show(builds.toSpliced(index, 1, { id, level: free?.find((level) => level > taken[0]!) ?? free?.at(-1) }));
  }

  if (people.length + builds.length === 0) {
    return (
      <p className="panel border-dashed p-8 text-center text-muted">
        There is nobody to compare yet.{' '}
        <Link href="/start" className="link">
          Start a character
        </Link>
      </p>
    );
  }
  return (
    <>
      <ul aria-label="Builds" className="grid gap-2.5 lg:grid-cols-3">
        {Array.from({ length: Math.min(MOST_COMPARED, builds.length + 1) }, (_, index) => (
          <BuildCard
            key={index}
            index={index}
            entries={people}
            compared={builds[index]}
            found={found[index]}
            onChoose={(id) => choose(index, id)}
            onLevel={(level) => show(builds.with(index, { ...builds[index]!, level }))}
            onRemove={() => show(builds.toSpliced(index, 1))}
          />
        ))}
      </ul>
      {columns.length > 1 ? (
        <>
          <div className="flex flex-wrap items-center gap-x-4">
            <Switch
              label="With gear"
              checked={!withoutGear}
              className="max-sm:min-h-11"
              onChange={(isOn) => show(builds, !isOn)}
            />
            <p className="text-xs text-muted">
              {withoutGear
                ? 'Gear, technology, machines and optional modules are left out.'
                : 'At any level, each has the gear and technology that it has today.'}
            </p>
          </div>
          <DuelCard columns={columns} />
          <Tables columns={columns} />
        </>
      ) : (
        !found.includes('loading') && (
          <>
            {columns.length > 0 && <DuelCard columns={columns} />}
            <p className="py-12 text-center text-muted">
              Choose two characters, or the same one twice to see two of its levels.
            </p>
          </>
        )
      )}
    </>
  );
}

export function CompareScreen({ address }: { address: string }): ReactElement {
  const roster = useRoster();
  usePageTitle('Compare');
  return (
    <div className="flex min-h-dvh flex-col">
      <SiteBar />
      <main className="mx-auto w-full max-w-6xl flex-1 space-y-3 px-3 pt-6 pb-10 sm:px-6">
        <h1 className="font-display text-2xl font-bold sm:pt-4 sm:text-3xl">Compare builds</h1>
        {roster && <Builds address={address} entries={roster.entries} />}
      </main>
    </div>
  );
}
