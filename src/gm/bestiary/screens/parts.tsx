import { type ReactElement, type ReactNode, useId } from 'react';
import { counted, formatNumber } from '#core/rules/format.ts';
import { titleOf } from '#core/rules/lookups.ts';
import { aboutOf, adjustmentIn, type Foe, kindsOf, type Listed, NO_FILTER, YOURS } from '#gm/bestiary/listing.ts';
import { StatBlock } from '#gm/creatures/screens/stat-block.tsx';
import { GRADES } from '#systems/creatures/schema.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { SearchBox } from '#ui/search-box.tsx';
import { Select } from '#ui/select.tsx';
import { useIsPhone } from '#ui/use-is-phone.ts';
import { StockBlock } from './stock-block.tsx';
import { FoeStrength } from './strength.tsx';
import type { Browsing } from './use-browsing.ts';

// What the Bestiary tab and the picker are both made of.

const GRADE_LOOKS = {
  mook: { tone: 'neutral', worth: 'clearly weaker than one character' },
  regular: { tone: 'accent', worth: 'a match for one character' },
  elite: { tone: 'violet', worth: 'a match for two characters' },
  boss: { tone: 'bad', worth: 'a match for four characters' },
} as const;

export function Filters({ browsing: { all, shown, filter, setFilter } }: { browsing: Browsing }): ReactElement {
  const isPhone = useIsPhone();
  const levels = [...new Set(all.map((one) => aboutOf(one).level))].toSorted((a, b) => a - b);
  const choices = {
    grade: GRADES.map((grade) => ({ value: grade, label: titleOf(grade) })),
    level: levels.map((level) => ({ value: level, label: `Level ${level}` })),
    kind: [{ value: YOURS, label: 'Your own' }, ...kindsOf(all).map((kind) => ({ value: kind, label: kind }))],
  };
  return (
    <div className="grid grid-cols-3 gap-2 md:grid-cols-[1fr_repeat(3,9rem)] max-sm:**:[.control]:min-h-11">
      <SearchBox
        label="Search creatures"
        value={filter.text}
        onChange={(text) => setFilter({ ...filter, text })}
        className="max-md:col-span-3"
      />
      {(['grade', 'level', 'kind'] as const).map((part) => (
        <Select
          key={part}
          hideLabel
          label={titleOf(part)}
          placeholder={isPhone ? titleOf(part) : `Any ${part}`}
          options={choices[part]}
          value={filter[part]}
          onChange={({ target }) => setFilter({ ...filter, [part]: target.value })}
        />
      ))}
      <p role="status" className="sr-only">
        {counted(shown.length, 'creature')}
      </p>
    </div>
  );
}

/** The class of a row's link or button. */
export const ROW =
  'flex min-h-12 min-w-0 grow cursor-pointer items-center gap-2.5 px-3 py-1.5 text-left -outline-offset-2';

function RowText({ foe, source }: { foe: Foe; source?: string }): ReactElement {
  const { name, grade, level, tags = [] } = aboutOf(foe);
  const about = [`Level ${formatNumber(level)}`, adjustmentIn(foe), source ?? tags[0]].filter(Boolean);
  return (
    <>
      <span className="min-w-0 grow">
        <span className="block truncate font-medium">{name}</span>{' '}
        <span className="block truncate text-xs text-muted">{about.join(' · ')}</span>
      </span>{' '}
      <Badge tone={GRADE_LOOKS[grade].tone}>{titleOf(grade)}</Badge>
    </>
  );
}

interface CreatureListProps {
  browsing: Browsing;
  chosen?: Listed;
  /** Puts a row's text in its controls. */
  row: (one: Listed, text: ReactElement) => ReactNode;
  className?: string;
}

export function CreatureList({ browsing, chosen, row, className }: CreatureListProps): ReactElement {
  const { shown, current, setFilter } = browsing;
  return (
    <div className={classes('panel relative min-w-0 overflow-y-auto', className)}>
      {shown.length === 0 ? (
        <div className="grid justify-items-center gap-3 px-4 py-10 text-muted">
          No creature matches.
          <Button className="max-sm:min-h-11" onClick={() => setFilter(NO_FILTER)}>
            Show all
          </Button>
        </div>
      ) : (
        <ul aria-label="Creatures" className="divide-y">
          {shown.map((one) => (
            <li
              key={one.key}
              className={classes('flex', one.key === chosen?.key ? 'bg-accent-soft' : 'hover:bg-raised')}
            >
              {row(one, <RowText foe={current(one)} source={one.source} />)}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

interface CreatureViewProps {
  browsing: Browsing;
  one: Listed;
  /** More buttons. */
  children?: ReactNode;
  className?: string;
}

function provenanceOf({ source }: Listed, { creature }: Foe): ReactNode {
  if (source !== undefined)
    return (
      <>
        From <bdi>{source}</bdi>.
      </>
    );
  if (!creature) return 'Ours, not the book’s, but built by its rules. Its grade ranks it among machines, not people.';
  const { grade, adjusted } = creature;
  return `Ours, not the book’s.${adjusted ? '' : ` At its level it is ${GRADE_LOOKS[grade].worth}.`}`;
}

export function CreatureView({ browsing, one, children, className }: CreatureViewProps): ReactElement {
  const id = useId();
  const { rules, current, adjust } = browsing;
  const foe = current(one);
  const adjustment = adjustmentIn(foe);
  return (
    <section aria-labelledby={id} className={classes('min-w-0 space-y-3', className)}>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <div className="flex min-w-0 grow basis-48 flex-wrap items-center gap-x-2">
          <h2 id={id} className="min-w-0 font-display text-xl font-bold wrap-break-word">
            {aboutOf(foe).name}
          </h2>
          {adjustment && <Badge tone="warn">{adjustment}</Badge>}
        </div>
        <FoeStrength rules={rules} written={one} foe={foe} onChange={(to) => adjust(one, to)} />
      </div>
      {children}
      {foe.stock ? <StockBlock rules={rules} stock={foe.stock} /> : <StatBlock rules={rules} creature={foe.creature} />}
      <p className="text-xs wrap-break-word text-muted">{provenanceOf(one, foe)}</p>
    </section>
  );
}
