import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '../../../../rules/format.ts';
import { dice } from '../../../../store/dice.ts';
import { Button } from '../../../../ui/button.tsx';
import { act, Figures, type InPlay } from '../../kit/screens/parts.tsx';
import { fortitudeFigures, type Game, type Peril, type Result, risingRoll, rollDue, settle } from '../rolls.ts';

interface FortitudeRollProps extends InPlay {
  name: string;
  target: number;
  isDue?: boolean;
  onRoll: (game: Game) => void;
  /** With real dice. */
  onResult: (result: Result) => void;
}

export function verdictOf({ passed, text }: Result): string {
  return [passed ? 'passed' : 'failed', text].filter(Boolean).join(' with ');
}

/** A FORT roll, with either game's dice or the table's own. */
export function FortitudeRoll(props: FortitudeRollProps): ReactElement {
  const { fighter, name, target, isDue = true, onRoll, onResult } = props;
  const button = (label: string, press: () => void, isRolled = false): ReactElement => (
    <Button
      size="sm"
      variant={isRolled ? 'primary' : 'outline'}
      aria-disabled={!isDue}
      onClick={() => isDue && press()}
    >
      {isRolled && <Dices />} {label}
    </Button>
  );
  return (
    <div role="group" aria-label={`${name} roll`} className="space-y-2">
      <Figures of={name} figures={fortitudeFigures(fighter, target)} />
      <div className="grid grid-cols-2 gap-1.5">
        {button('Roll 2d6', () => onRoll('own'), true)}
        {button('Roll d100', () => onRoll('bridged'), true)}
        {button('I passed', () => onResult({ passed: true, text: '' }))}
        {button('I failed', () => onResult({ passed: false, text: '' }))}
      </div>
    </div>
  );
}

const NAMES = { asphyxiating: 'Asphyxiation', dying: 'Dying' };

export function RisingRolls({ fighter, peril }: InPlay & { peril: Peril }): ReactElement | undefined {
  const roll = risingRoll(fighter, peril);
  if (!roll) return undefined;
  const stake = peril === 'dying' ? 'kills you' : roll.hasFailed ? 'costs 1 VIT' : 'knocks you out';
  function record(results: Result[]): void {
    const last = results.at(-1)!;
    const rolls = results.length > 1 ? `rolled ${results.length} times, and the last` : 'roll';
    const what = `${NAMES[peril]} ${rolls} ${verdictOf(last)}`;
    act(fighter, what, (draft) => settle(fighter, draft, peril, results.length, last.passed));
  }
  return (
    <div className="space-y-2 rounded-xl bg-raised p-3">
      <p role="status" className="text-[0.8125rem]">
        <b className="font-semibold text-bad">
          {NAMES[peril]}: {roll.due > 0 ? `${counted(roll.due, 'roll is', 'rolls are')} due.` : 'roll next round.'}
        </b>{' '}
        A failure {stake}.{roll.due > 1 && ' The dice roll on until one fails.'}
      </p>
      <FortitudeRoll
        fighter={fighter}
        name={NAMES[peril]}
        target={roll.target}
        isDue={roll.due > 0}
        onRoll={(game) => record(rollDue(fighter, roll, game, dice))}
        onResult={(result) => record([result])}
      />
    </div>
  );
}
