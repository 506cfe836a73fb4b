import { HeartPulse, Shield, Swords, Triangle } from 'lucide-react';
import { memo, type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { shallow } from 'zustand/shallow';
import { counted, oneLine } from '#core/rules/format.ts';
import { RulesContext } from '#documents/screens/use-rules.ts';
import type { Participant } from '#play/encounter/participant.ts';
import { rolledBy } from '#play/encounter/round.ts';
import { canAct, initiativeOf, weaponInHand } from '#play/initiative.ts';
import { Explained } from '#sheet/screens/explained.tsx';
import { aboutMachine } from '#systems/machines/play/crew/aboard.ts';
import { Badge } from '#ui/badge.tsx';
import { classes } from '#ui/classes.ts';
import { IconButton } from '#ui/icon-button.tsx';
import { Declaration } from './declaration.tsx';
import { figuresOf } from './glance.tsx';
import { Marks, marksOf } from './marks.tsx';
import { ENCOUNTER_PARTS, STATE } from './parts.ts';
import { Pips } from './pips.tsx';
import { QuickLife } from './quick-life.tsx';
import { RowMenu, type RowMenuProps } from './row-menu.tsx';

/** The sides differ in shape, glyph and word as well as in colour. */
const SIDES = {
  party: {
    word: 'Party',
    Glyph: Shield,
    ink: 'text-good',
    edge: 'border-l-good',
    token: 'rounded-full border-good bg-good-soft',
  },
  opponents: {
    word: 'Foe',
    Glyph: Triangle,
    ink: 'text-bad',
    edge: 'border-l-bad',
    token: 'rounded-xs border-bad bg-bad-soft',
  },
};

/** The widths that a row and the names above it share. */
const CELLS = {
  line: 'flex items-center gap-x-1.5 border-l-4 pr-1 pl-1.5',
  token: 'mr-0.5 w-11 shrink-0 sm:w-9.5',
  declared: '@3xl:w-74',
  figure: 'w-13 shrink-0 text-center',
  life: 'w-19 shrink-0 @md:w-26',
  buttons: 'shrink-0 @md:w-25',
};

/** Tailwind's `lg`, from which the marked fighter's figures are beside the order. */
const WIDE = '(width >= 64rem)';
const FIGURES = ['Attack', 'Damage', 'Defence'] as const;
const MOST_MARKS = 2;

export function ColumnNames({ declares }: { declares: boolean }): ReactElement {
  return (
    <div
      aria-hidden
      className={classes(
        CELLS.line,
        'border-b border-l-transparent py-0.5 text-[0.6875rem]/4 text-muted @max-3xl:hidden',
      )}
    >
      <span className="flex-1">Initiative</span>
      {declares ? (
        <span className={classes(CELLS.declared, 'flex gap-1')}>
          <span className="flex-1">Weapon in hand</span>
          <span className="w-14">Actions</span>
          <span className="w-11">Die</span>
          <span className="w-11">Ambush</span>
        </span>
      ) : (
        FIGURES.map((name) => (
          <span key={name} className={CELLS.figure}>
            {name}
          </span>
        ))
      )}
      <span className={classes(CELLS.life, 'px-1.5')}>Life</span>
      <span className={CELLS.buttons} />
    </div>
  );
}

function Initiative({
  fighter,
  name,
  declares,
}: {
  fighter: Participant;
  name: string;
  declares: boolean;
}): ReactElement {
  const { entry } = fighter;
  const look = classes(
    CELLS.token,
    'grid aspect-square place-content-center border-2 font-display',
    SIDES[entry.side].token,
  );
  if (!canAct(fighter) || !(declares || entry.settled)) {
    return (
      <span
        role="img"
        aria-label="No turn"
        title="No turn"
        className={classes(look, 'border-line-strong! bg-transparent! text-muted')}
      >
        –
      </span>
    );
  }
  const rolled = rolledBy(fighter);
  return (
    <Explained
      value={{ ...initiativeOf(fighter, rolled), ...entry.settled }}
      of={name}
      className={classes(look, rolled ? 'text-sm font-bold' : 'border-dashed text-muted')}
      footer={!rolled && <p className="mt-2 text-xs text-muted">The d100 is yet to be added.</p>}
    />
  );
}

interface FighterRowProps extends RowMenuProps {
  declares: boolean;
  /** Its figures are on show, and the shortcuts are for it. */
  isMarked: boolean;
  /** The names of those who have caught it off guard. */
  surprisers: string;
  /** Where they are, if in a machine. */
  place?: string;
  /** There is nobody to attack. */
  isAlone: boolean;
  onMark: (id: string) => void;
  /** The quick attack, in place of its figures. */
  children?: ReactNode;
}

function Line(props: FighterRowProps): ReactElement {
  const { row, declares, isTurn, isMarked, surprisers, place, isAlone, onMark, onOpen, children } = props;
  const { id, name, lead, members, isGroup } = row;
  const { entry, sheet } = lead;
  const [side, isAble, marks] = [SIDES[entry.side], canAct(lead), isGroup ? [] : marksOf(lead)];
  const item = useRef<HTMLLIElement>(null);
  const hadTurn = useRef(isTurn);
  useEffect(() => {
    if (isTurn) item.current?.scrollIntoView({ block: 'nearest' });
    // What had the focus has gone with the last turn.
    if (isTurn && !hadTurn.current && document.activeElement?.matches('body, li'))
      item.current?.querySelector<HTMLElement>('[aria-keyshortcuts=A]')?.focus();
    hadTurn.current = isTurn;
  }, [isTurn]);
  const figures = declares || !isAble || children ? undefined : figuresOf(lead);
  const usual = declares
    ? sheet.machine
      ? aboutMachine(sheet)
      : `Level ${sheet.level} ${name.startsWith(sheet.title) ? '' : sheet.title}`
    : [oneLine(weaponInHand(lead).name), (entry.actions ?? 1) > 1 && counted(entry.actions!, 'action')]
        .filter(Boolean)
        .join(' · ');
  return (
    <li
      ref={item}
      aria-label={name}
      aria-current={isTurn}
      data-marked={isMarked || undefined}
      className={classes(
        CELLS.line,
        'relative min-h-12 -scroll-mb-28 flex-wrap py-1 max-sm:scroll-mt-6 @3xl:py-0',
        side.edge,
        isTurn ? 'bg-accent-soft inset-ring inset-ring-accent' : isMarked && 'lg:bg-raised',
      )}
    >
      <Initiative fighter={lead} name={name} declares={declares} />
      <div className={classes('min-w-0 flex-1', isGroup && 'max-sm:contents sm:pt-px')}>
        <div className="relative min-w-0 flex-1">
          <div className="flex items-center gap-1.5">
            <h2 className={classes('min-w-0 font-display text-[0.9375rem]/5 font-semibold', !isAble && 'text-muted')}>
              <button
                type="button"
                data-name
                title={name}
                className="-mt-1 block max-w-full min-w-6 truncate rounded-sm pt-1 text-left hover:text-accent max-lg:after:absolute max-lg:after:inset-x-0 max-lg:after:-inset-y-0.5"
                onFocus={({ target }) => target.matches(':focus-visible') && onMark(id)}
                onClick={() => (matchMedia(WIDE).matches ? onMark(id) : onOpen(lead, STATE))}
              >
                {name}
              </button>
            </h2>
            <span className={classes('flex shrink-0 items-center gap-0.5 text-[0.6875rem] font-medium', side.ink)}>
              <side.Glyph className="size-2.5 fill-current" />
              <span className="@max-md:sr-only">{side.word}</span>
            </span>
            {isTurn && isAble && (
              <Badge tone="accent" className="py-0! @max-md:sr-only">
                Acting
              </Badge>
            )}
            {surprisers && (
              <Badge
                tone="warn"
                title={`Surprised by ${surprisers}`}
                className="min-w-0 shrink-9999 py-0! @max-md:hidden"
              >
                <span className="truncate">Surprised by {surprisers}</span>
              </Badge>
            )}
          </div>
          <div
            className={classes(
              'flex items-center gap-1 text-xs/4.5 text-muted @max-md:flex-wrap',
              isGroup && !place && 'sm:hidden',
            )}
          >
            {surprisers && (
              <Badge tone="warn" className="py-0! @md:hidden">
                Surprised
              </Badge>
            )}
            <Marks marks={marks} most={declares ? 1 : MOST_MARKS} />
            {(place || (isAble && marks.length < (declares ? 1 : MOST_MARKS))) && (
              <span title={place} className="min-w-0 flex-1 truncate">
                {place ?? usual}
              </span>
            )}
          </div>
        </div>
        {isGroup && (
          <div className="flex flex-wrap gap-0.5 sm:pb-0.75 max-sm:order-1 max-sm:basis-full max-sm:gap-1 max-sm:pt-1">
            <Pips members={members} onOpen={onOpen} />
          </div>
        )}
      </div>
      {ENCOUNTER_PARTS.filter(({ isShown }) => isShown(sheet)).map((part) => (
        <IconButton
          key={part.name}
          label={part.name}
          variant="outline"
          className="max-sm:size-11 sm:size-8"
          onClick={() => onOpen(lead, part)}
        >
          <part.Glyph />
        </IconButton>
      ))}
      {declares && isAble && (
        <div className={classes(CELLS.declared, '@max-3xl:order-2 @max-3xl:basis-full @max-3xl:pt-1')}>
          <Declaration fighter={lead} />
        </div>
      )}
      {children && <div className="@max-3xl:order-2 @max-3xl:basis-full @max-3xl:pt-1 @3xl:w-56">{children}</div>}
      {figures &&
        FIGURES.map((label) => (
          <span key={label} className={classes(CELLS.figure, 'font-semibold @max-3xl:hidden')}>
            {figures[label] && <Explained value={figures[label]} of={name} />}
          </span>
        ))}
      <div className={CELLS.life}>
        <QuickLife row={row} />
      </div>
      <div className={classes(CELLS.buttons, 'flex justify-end gap-0.5 max-sm:*:size-11 sm:*:size-8')}>
        <IconButton
          label="Attack"
          aria-keyshortcuts="A"
          variant={isTurn && isAble && !children ? 'primary' : 'outline'}
          // Where there is no room for both, a ship fires from its bridge.
          className={sheet.ship && '@max-md:hidden'}
          disabled={isAlone}
          onClick={() => onOpen(members.find((one) => canAct(one) && !one.entry.attacksMade) ?? lead, 'attack')}
        >
          <Swords />
        </IconButton>
        <IconButton
          label="Life and conditions"
          aria-keyshortcuts="C"
          className="@max-md:hidden"
          onClick={() => onOpen(lead, STATE)}
        >
          <HeartPulse />
        </IconButton>
        <RowMenu {...props} />
      </div>
    </li>
  );
}

function isSame({ row, ...props }: FighterRowProps, { row: next, ...nextProps }: FighterRowProps): boolean {
  return shallow(props, nextProps) && shallow(row.members, next.members);
}

/** One turn in the order: a fighter, or a group. It is drawn again only when it has changed. */
export const FighterRow = memo(function FighterRow(props: FighterRowProps): ReactElement {
  return (
    <RulesContext value={props.row.lead.rules}>
      <Line {...props} />
    </RulesContext>
  );
}, isSame);
