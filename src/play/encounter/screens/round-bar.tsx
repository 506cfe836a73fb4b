import { ArrowLeft, ArrowRight, Dices, type LucideIcon, Play, RotateCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Command } from '#play/command.ts';
import type { Encounter } from '#play/encounter/encounter.ts';
import type { Act } from '#play/encounter/participant.ts';
import { isDeclaring, rounds, yetToRoll } from '#play/encounter/round.ts';
import { type Row, rowName } from '#play/encounter/rows.ts';
import { actingWith, canAct, type Contender, turnFrom } from '#play/initiative.ts';
import { Button } from '#ui/button.tsx';

interface RoundBarProps {
  encounter: Encounter;
  /** Those who are not hidden. */
  fighters: Contender[];
  acting: Row | undefined;
  act: Act;
  /** Undo. */
  children: ReactNode;
}

interface Move {
  label: string;
  Glyph: LucideIcon;
  command: Command;
}

/** Where the round stands. Its main button is always the next thing to do, so Enter alone runs a round. */
export function RoundBar({ encounter, fighters, acting, act, children }: RoundBarProps): ReactElement {
  const { round, turn } = encounter;
  const hasBegun = !isDeclaring(encounter);
  const [next, previous] = [acting && turnFrom(fighters, turn), turnFrom(fighters, turn, -1)];
  const [able, waiting] = [fighters.filter(canAct).length, yetToRoll(fighters).length];

  function moves(): [main: Move, other?: Move] {
    const end = { label: 'Next round', Glyph: RotateCw, command: rounds.end(round) };
    if (next) return [{ label: 'Next turn', Glyph: ArrowRight, command: rounds.giveTurn(next.entry.id) }, end];
    if (able === 0) return [end];
    if (hasBegun) return [end, { label: 'Same actions again', Glyph: Dices, command: rounds.next(round) }];
    if (waiting === 0) return [{ label: 'Start the round', Glyph: Play, command: rounds.start() }];
    return [
      { label: 'Roll and start', Glyph: Play, command: rounds.rollAndStart() },
      { label: waiting < able ? 'Roll for the rest' : 'Roll for all', Glyph: Dices, command: rounds.rollTheRest() },
    ];
  }
  const [main, other] = moves();
  const back = {
    label: 'Back',
    Glyph: ArrowLeft,
    command: previous ? rounds.giveTurn(previous.entry.id) : rounds.reopen(),
  };

  function standing(): string {
    const riders = acting ? actingWith(acting.lead, fighters) : [];
    const crew = riders.length > 1 ? 'all aboard' : (riders[0]?.name ?? '');
    if (acting && canAct(acting.lead)) return `${acting.name} acts${crew && ` with ${crew}`}`;
    if (acting) return `${acting.name} can no longer act${crew && `, but ${crew} can`}`;
    if (hasBegun) return 'Everyone has had their turn';
    return able === 0 ? 'Nobody can act' : 'Declare actions';
  }

  const lesser = ({ label, Glyph, command }: Move, shortcut?: string): ReactElement => (
    <Button
      variant={shortcut ? 'ghost' : 'outline'}
      title={label}
      aria-keyshortcuts={shortcut}
      className="max-lg:px-2.5 max-sm:order-2 max-sm:min-h-11 max-sm:min-w-11"
      onClick={() => act(command)}
    >
      <Glyph /> <span className={shortcut ? 'max-lg:sr-only' : 'sm:max-md:sr-only'}>{label}</span>
    </Button>
  );
  return (
    <div
      data-round-bar
      className="panel sticky top-15 z-10 flex items-center gap-x-2 gap-y-1 bg-raised px-3 py-1.5 shadow-md max-sm:flex-wrap max-sm:short:static [&_button]:-scroll-mt-40"
    >
      <p role="status" className="min-w-0 flex-1 max-sm:line-clamp-2 max-sm:basis-[calc(100%-10.5rem)] sm:truncate">
        <b className="mr-2 font-display text-lg/5">Round {round}</b> {standing()}
        {!hasBegun && waiting > 0 && <span className="text-muted max-sm:hidden">, and type any real dice</span>}
        {next && <span className="text-muted max-sm:hidden">, then {rowName(next.entry)}</span>}
      </p>
      <div className="min-w-0 max-sm:order-1 max-sm:grow max-sm:basis-18 max-sm:[&_p]:line-clamp-2 max-sm:[&_p]:whitespace-normal sm:w-1/4">
        {children}
      </div>
      {hasBegun && lesser(back, 'B')}
      {other && lesser(other)}
      <Button
        variant="primary"
        aria-keyshortcuts="N"
        className="min-w-36 max-sm:min-h-11"
        onClick={() => act(main.command)}
      >
        <main.Glyph /> {main.label}
      </Button>
    </div>
  );
}
