import { ArrowLeft, ArrowRight, Dices, Play, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Encounter } from '../../character/encounter.ts';
import { canAct, turnFrom } from '../../engine/play/initiative.ts';
import { Button } from '../../ui/button.tsx';
import { endRound, giveTurn, reopenRound, rollTheRest, startRound, yetToRoll } from './round.ts';
import type { Participant } from './store.ts';

/** Where the round stands. Its last button is always the next thing to do, so Enter alone runs a round. */
export function RoundBar({ encounter, fighters }: { encounter: Encounter; fighters: Participant[] }): ReactElement {
  const { round, turn } = encounter;
  const acting = fighters.find(({ entry }) => entry.id === turn);
  const [next, previous] = [turnFrom(fighters, turn), turnFrom(fighters, turn, -1)];
  const [able, waiting] = [fighters.filter(canAct).length, yetToRoll(fighters).length];

  function onward(): { label: string; Glyph: typeof Play; act: () => void } {
    if (acting && next) return { label: 'Next turn', Glyph: ArrowRight, act: () => giveTurn(next) };
    if (acting || able === 0) return { label: 'Next round', Glyph: RotateCw, act: () => endRound(fighters) };
    if (waiting === 0) return { label: 'Start the round', Glyph: Play, act: () => startRound(fighters) };
    return {
      label: waiting < able ? 'Roll for the rest' : 'Roll for all',
      Glyph: Dices,
      act: () => rollTheRest(fighters),
    };
  }
  const { label, Glyph, act } = onward();

  return (
    <div className="panel sticky top-15 z-10 flex flex-wrap items-center justify-end gap-2 bg-raised p-3 shadow-md short:static">
      <p role="status" className="mr-auto min-w-0 wrap-anywhere">
        <b className="mr-2 font-display text-lg">Round {round}</b>{' '}
        {acting ? `${acting.name} acts` : 'Declare actions, then roll initiative or type the dice'}
        {acting && next && <span className="text-muted max-sm:hidden">, then {next.name}</span>}
      </p>
      {acting && (
        <Button variant="ghost" onClick={() => (previous ? giveTurn(previous) : reopenRound())}>
          <ArrowLeft /> Back
        </Button>
      )}
      {acting && next && <Button onClick={() => endRound(fighters)}>Next round</Button>}
      <Button variant="primary" onClick={act}>
        <Glyph /> {label}
      </Button>
    </div>
  );
}
