import { type ReactElement, useState } from 'react';
import { Citation } from '#sheet/screens/citation.tsx';
import { counted } from '#core/rules/format.ts';
import { Segmented } from '#ui/segmented.tsx';
import { useKeptFocus } from '#ui/use-kept-focus.ts';
import type { Game } from '#systems/sci-fi-additions/bridge.ts';
import { GameDice } from '#systems/sci-fi-additions/screens/game-dice.tsx';
import { Figures, type InPlay } from '#systems/sci-fi-additions/screens/parts.tsx';
import { fortitudeFigures, type Peril, PERILS, risingRoll } from '#systems/sci-fi-additions/exposure/rolls.ts';
import { sciFi } from '#systems/sci-fi-additions/commands.ts';

const GAMES: { value: Game; label: string }[] = [
  { value: 'own', label: '2d6' },
  { value: 'bridged', label: 'd100' },
];

/** Without `faces`, the dice are still to be rolled. */
export type OnRoll = (game: Game, faces?: number[]) => void;

interface FortitudeRollProps extends InPlay {
  name: string;
  target: number;
  isDue?: boolean;
  onRoll: OnRoll;
}

/** A FORT roll, with either game's dice. */
export function FortitudeRoll({ fighter, name, target, isDue = true, onRoll }: FortitudeRollProps): ReactElement {
  const [game, setGame] = useState<Game>('own');
  const [made, setMade] = useState(0);
  const keptFocus = useKeptFocus(`${made} ${isDue}`);
  function roll(faces?: number[]): void {
    onRoll(game, faces);
    setMade(made + 1);
  }
  return (
    <div role="group" aria-label={`${name} roll`} className="space-y-2" {...keptFocus}>
      <Figures of={name} figures={fortitudeFigures(fighter, target)} />
      <Segmented label="Dice" className="w-full" options={GAMES} value={game} onChange={setGame} />
      {isDue && <GameDice key={made} game={game} name={name} onDice={roll} onRoll={() => roll()} />}
    </div>
  );
}

export function RisingRolls({ fighter, peril }: InPlay & { peril: Peril }): ReactElement | undefined {
  const roll = risingRoll(fighter, peril);
  if (!roll) return undefined;
  const stake = peril === 'dying' ? 'kills you' : roll.hasFailed ? 'costs 1 VIT' : 'knocks you out';
  return (
    <div className="space-y-2 rounded-xl bg-raised p-3">
      <p role="status" className="text-[0.8125rem]">
        <b className="font-semibold text-bad">
          {PERILS[peril]}: {roll.due > 0 ? `${counted(roll.due, 'roll is', 'rolls are')} due.` : 'roll next round.'}
        </b>{' '}
        A failure {stake}.
      </p>
      {roll.due > 1 && (
        <p className="text-xs text-muted">
          That is one for each round that has passed. Roll makes them all, and typed dice make one. If you waited too
          long by mistake, Undo takes the time back. <Citation ruling="S48" />
        </p>
      )}
      <FortitudeRoll
        fighter={fighter}
        name={PERILS[peril]}
        target={roll.target}
        isDue={roll.due > 0}
        onRoll={(game, faces) => fighter.send(sciFi.rollDue(peril, game, faces))}
      />
    </div>
  );
}
