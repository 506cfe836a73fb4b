import { Check, ChevronDown } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useId, useMemo } from 'react';
import { useListFilter } from '#builder/screens/kit/list-filter.tsx';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { previewing, stopPointing, useTaking } from '#builder/screens/kit/preview/pointing.ts';
import { PreviewButton } from '#builder/screens/kit/preview/preview-button.tsx';
import type { Edit } from '#core/advice/edit.ts';
import { formatCredits, formatNumber } from '#core/rules/format.ts';
import type { Quote } from '#systems/machines/quotes.ts';
import { classes } from '#ui/classes.ts';
import { Field, type FieldProps } from '#ui/field.tsx';
import { Popover } from '#ui/popover.tsx';
import { useQuote } from './use-quote.ts';

export interface Choice {
  id: string | number;
  name: string;
  option: Edit;
  summary?: string;
  group?: string;
}

interface OfferSelectProps extends FieldProps {
  choices: Choice[];
  /** The id of the one that is chosen. A list that adds something has none. */
  value?: Choice['id'];
  size?: 'sm';
}

/** More than this many get a search box, and leave their changes to the preview. */
const FEW = 12;
const MOST_CHANGES = 4;

function costText({ credits, techPoints }: Quote): string {
  const worded = (amount: number, text: string): string[] => (amount ? [amount < 0 ? `${text} back` : text] : []);
  return [
    ...worded(credits, formatCredits(Math.abs(credits))),
    ...worded(techPoints, `${formatNumber(Math.abs(techPoints))} TP`),
  ].join(' · ');
}

interface RowProps {
  choice: Choice;
  /** The chosen one has none. */
  quote?: Quote;
  isBrief: boolean;
  onDone: () => void;
}

function Row({ choice: { name, option, summary }, quote, isBrief, onDone }: RowProps): ReactElement {
  const { take } = useTaking();
  const id = useId();
  const { locks = [], warnings = [], changes = [] } = quote ?? {};
  const isLocked = locks.length > 0;
  function choose(): void {
    if (isLocked) return;
    if (quote) take(option);
    onDone();
  }
  return (
    <li
      className={classes('relative rounded-lg px-2 py-1.5 max-sm:py-3', quote ? 'hover:bg-raised' : 'bg-accent-soft')}
    >
      <button
        type="button"
        data-choice
        aria-current={!quote}
        aria-disabled={isLocked}
        aria-describedby={id}
        onClick={choose}
        {...previewing(quote && option)}
        className={classes(
          'flex w-full items-baseline justify-between gap-3 text-left after:absolute after:inset-0',
          isLocked && 'text-muted',
        )}
      >
        <span className="font-semibold">{name}</span>{' '}
        {quote ? (
          <span className="text-right text-xs">{costText(quote)}</span>
        ) : (
          <Check aria-label="chosen" className="size-4 self-center text-accent" />
        )}
      </button>
      <div id={id} className="space-y-0.5 text-xs">
        {summary && <p className="text-muted">{summary}</p>}
        {!isBrief && changes.length > 0 && (
          <p className="text-accent">
            {changes.slice(0, MOST_CHANGES).join(' · ')}
            {changes.length > MOST_CHANGES && ' · and more'}
          </p>
        )}
        {warnings.map(({ message }) => (
          <p key={message} className="text-warn">
            {message}
          </p>
        ))}
        <Locks locks={locks} />
      </div>
      {quote && <PreviewButton name={name} options={[option]} />}
    </li>
  );
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const all = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-choice]')];
  all[all.indexOf(event.target as HTMLElement) + step]?.focus();
}

function Choices({ choices, value, onDone }: OfferSelectProps & Pick<RowProps, 'onDone'>): ReactElement {
  const quoteOf = useQuote();
  const filter = useListFilter('Search');
  const all = useMemo(
    () => choices.map((choice) => ({ choice, quote: choice.id === value ? undefined : quoteOf(choice.option.recipe) })),
    [choices, value, quoteOf],
  );
  // A row that goes is never left by the pointer.
  useEffect(() => stopPointing, []);
  const isLong = choices.length > FEW;
  const shown = all.filter(
    ({ choice: { name, summary = '' }, quote }) =>
      filter.matches({ name, summary }) && !(filter.onlyOpen && quote?.locks.length),
  );
  return (
    <div role="presentation" className="-m-2 w-[min(23rem,100vw-2.5rem)] space-y-1" onKeyDown={moveFocus}>
      {isLong && <div className="px-2 pt-2">{filter.controls}</div>}
      {shown.length === 0 && <p className="py-6 text-center text-muted">Nothing matches your search and filter.</p>}
      <div className={classes('relative', isLong && 'h-72 overflow-y-auto')}>
        {[...new Set(shown.map(({ choice }) => choice.group))].map((group = '') => (
          <div key={group}>
            {group && <p className="eyebrow px-2 pt-2 pb-1">{group}</p>}
            <ul aria-label={group || undefined}>
              {shown
                .filter(({ choice }) => (choice.group ?? '') === group)
                .map((row) => (
                  <Row key={row.choice.id} {...row} isBrief={isLong} onDone={onDone} />
                ))}
            </ul>
          </div>
        ))}
      </div>
    </div>
  );
}

/** A drop-down whose options are priced, previewed and locked as cards are, which a native one's cannot be. */
export function OfferSelect(props: OfferSelectProps): ReactElement {
  const { choices, value, size, ...field } = props;
  const text = value === undefined ? 'Choose…' : (choices.find(({ id }) => id === value)?.name ?? String(value));
  return (
    <Field {...field}>
      {({ 'aria-invalid': _invalid, ...control }) => (
        <Popover
          {...control}
          label={field.label}
          aria-label={`${field.label}: ${text}`}
          // Those of a row are at its end, where they would otherwise cover the preview.
          align={size ? 'end' : 'start'}
          content={(close) => <Choices {...props} onDone={close} />}
          className={classes(
            'control flex items-center gap-2 pr-2.5 text-left',
            size === 'sm' && 'min-h-9 pl-2.5 sm:min-h-7',
            value === undefined && 'text-muted',
          )}
        >
          <span className="grow truncate">{text}</span>
          <ChevronDown className="size-4 shrink-0 text-muted" />
        </Popover>
      )}
    </Field>
  );
}
