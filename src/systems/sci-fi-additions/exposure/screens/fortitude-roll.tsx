import { type ReactElement, useState } from 'react';
import { Citation } from '#sheet/screens/citation.tsx';
import { counted } from '#core/rules/format.ts';
import { dice } from '#documents/dice.ts';
import { Segmented } from '#ui/segmented.tsx';
import { useKeptFocus } from '#ui/use-kept-focus.ts';
import type { Game } from '#systems/sci-fi-additions/bridge.ts';
import { DiceForm } from '#systems/sci-fi-additions/screens/dice-form.tsx';
import { act, Figures, type InPlay } from '#systems/sci-fi-additions/screens/parts.tsx';
import {
  fortitudeFigures,
  type Peril,
  type Result,
  risingRoll,
  rollDue,
  rollFortitude,
  settle,
} from '#systems/sci-fi-additions/exposure/rolls.ts';

const GAMES: { value: Game; label: string }[] = [
  { value: 'own', label: '2d6' },
  { value: 'bridged', label: 'd100' },
];

interface FortitudeRollProps extends InPlay {
  name: string;
  target: number;
  isDue?: boolean;
  onResult: (result: Result) => void;
  /** In place of rolling once. */
  onRoll?: (game: Game) => void;
}

export function verdictOf({ passed, text }: Result): string {
  return `${passed ? 'passed' : 'failed'} with ${text}`;
}

/** A FORT roll, with either game's dice. */
export function FortitudeRoll(props: FortitudeRollProps): ReactElement {
  const { fighter, name, target, isDue = true, onRoll, onResult } = props;
  const [game, setGame] = useState<Game>('own');
  const [made, setMade] = useState(0);
  const keptFocus = useKeptFocus(`${made} ${isDue}`);
  function use(faces: number[]): void {
    const left = [...faces];
    onResult(rollFortitude(fighter, target, game, () => left.shift()!));
    setMade(made + 1);
  }
  return (
    <div role="group" aria-label={`${name} roll`} className="space-y-2" {...keptFocus}>
      <Figures of={name} figures={fortitudeFigures(fighter, target)} />
      <Segmented label="Dice" className="w-full" options={GAMES} value={game} onChange={setGame} />
      {isDue && <DiceForm key={made} game={game} name={name} onDice={use} onRoll={onRoll && (() => onRoll(game))} />}
    </div>
  );
}

const NAMES = { asphyxiating: 'Asphyxiation', dying: 'Dying' };

export function RisingRolls({ fighter, peril }: InPlay & { peril: Peril }): ReactElement | undefined {
  const roll = risingRoll(fighter, peril);
  if (!roll) return undefined;
  const stake = peril === 'dying' ? 'kills you' : roll.hasFailed ? 'costs 1 VIT' : 'knocks you out';
  function record(results: Result[]): void {
    const failures = results.filter(({ passed }) => !passed).length;
    const rolls =
      results.length > 1 ? `rolled ${results.length} times, with ${counted(failures, 'failure')}. The last` : 'roll';
    act(fighter, `${NAMES[peril]} ${rolls} ${verdictOf(results.at(-1)!)}`, (draft) =>
      settle(fighter, draft, peril, results),
    );
  }
  return (
    <div className="space-y-2 rounded-xl bg-raised p-3">
      <p role="status" className="text-[0.8125rem]">
        <b className="font-semibold text-bad">
          {NAMES[peril]}: {roll.due > 0 ? `${counted(roll.due, 'roll is', 'rolls are')} due.` : 'roll next round.'}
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
        name={NAMES[peril]}
        target={roll.target}
        isDue={roll.due > 0}
        onRoll={(game) => record(rollDue(fighter, peril, game, dice))}
        onResult={(result) => record([result])}
      />
    </div>
  );
}
