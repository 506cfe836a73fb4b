import { ArrowLeft, ArrowRight, Dices, Play, RotateCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Encounter } from '#play/encounter/encounter.ts';
import { canAct, type Contender, turnFrom } from '#play/initiative.ts';
import { dice } from '#documents/dice.ts';
import { Button } from '#ui/button.tsx';
import type { Act, Change } from '#play/encounter/changes.ts';
import { endRound, giveTurn, isDeclaring, reopenRound, rollTheRest, startRound, yetToRoll } from './round.ts';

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

  function onward(): { label: string; Glyph: typeof Play; change: () => Change } {
    if (next) return { label: 'Next turn', Glyph: ArrowRight, change: () => giveTurn(next) };
    if (hasBegun || able === 0)
      return { label: 'Next round', Glyph: RotateCw, change: () => endRound(round, fighters) };
    if (waiting === 0) return { label: 'Start the round', Glyph: Play, change: () => startRound(fighters) };
    return {
      label: waiting < able ? 'Roll for the rest' : 'Roll for all',
      Glyph: Dices,
      change: () => rollTheRest(fighters, dice),
    };
  }
  const { label, Glyph, change } = onward();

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
          <Button variant="ghost" onClick={() => act(previous ? giveTurn(previous) : reopenRound())}>
            <ArrowLeft /> Back
          </Button>
        )}
        {next && <Button onClick={() => act(endRound(round, fighters))}>Next round</Button>}
        <Button variant="primary" onClick={() => act(change())}>
          <Glyph /> {label}
        </Button>
      </div>
      {children}
    </div>
  );
}
