import { ArrowLeft, ArrowRight, Dices, Play, RotateCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Encounter } from '#play/encounter/encounter.ts';
import { canAct, type Contender, turnFrom } from '#play/initiative.ts';
import { Button } from '#ui/button.tsx';
import type { Act } from '#play/encounter/participant.ts';
import { isDeclaring, rounds, yetToRoll } from '#play/encounter/round.ts';
import type { Command } from '#play/command.ts';

interface RoundBarProps {
  encounter: Encounter;
  fighters: Contender[];
  act: Act;
  /** A line under the rest. */
  children: ReactNode;
}

/** Where the round stands. Its main button is always the next thing to do, so Enter alone runs a round. */
export function RoundBar({ encounter, fighters, act, children }: RoundBarProps): ReactElement {
  const { round, turn } = encounter;
  const hasBegun = !isDeclaring(encounter);
  const acting = fighters.find(({ entry }) => entry.id === turn && entry.settled);
  const [next, previous] = [acting && turnFrom(fighters, turn), turnFrom(fighters, turn, -1)];
  const [able, waiting] = [fighters.filter(canAct).length, yetToRoll(fighters).length];

  function onward(): { label: string; Glyph: typeof Play; command: Command } {
    if (next) return { label: 'Next turn', Glyph: ArrowRight, command: rounds.giveTurn(next.entry.id) };
    if (hasBegun || able === 0) return { label: 'Next round', Glyph: RotateCw, command: rounds.end(round) };
    if (waiting === 0) return { label: 'Start the round', Glyph: Play, command: rounds.start() };
    return {
      label: waiting < able ? 'Roll for the rest' : 'Roll for all',
      Glyph: Dices,
      command: rounds.rollTheRest(),
    };
  }
  const { label, Glyph, command } = onward();

  function standing(): string {
    if (acting) return `${acting.name} ${canAct(acting) ? 'acts' : 'can no longer act'}`;
    if (hasBegun) return 'Everyone has had their turn';
    return able === 0 ? 'Nobody can act' : 'Declare actions, then roll initiative or type the dice';
  }

  return (
    <div className="panel sticky top-15 z-10 bg-raised px-3 pt-3 pb-1 shadow-md short:static">
      <div className="mb-1 flex flex-wrap items-center justify-end gap-2">
        <p role="status" className="mr-auto min-w-0 wrap-anywhere">
          <b className="mr-2 font-display text-lg">Round {round}</b> {standing()}
          {next && <span className="text-muted max-sm:hidden">, then {next.name}</span>}
        </p>
        {hasBegun && (
          <Button variant="ghost" onClick={() => act(previous ? rounds.giveTurn(previous.entry.id) : rounds.reopen())}>
            <ArrowLeft /> Back
          </Button>
        )}
        {next && <Button onClick={() => act(rounds.end(round))}>Next round</Button>}
        <Button variant="primary" onClick={() => act(command)}>
          <Glyph /> {label}
        </Button>
      </div>
      {children}
    </div>
  );
}
