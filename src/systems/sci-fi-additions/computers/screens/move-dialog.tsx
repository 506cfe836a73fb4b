import { type ReactElement, useState } from 'react';
import { Explained } from '#sheet/screens/explained.tsx';
import { counted } from '#core/rules/format.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Notice } from '#ui/notice.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { GameDice } from '#systems/sci-fi-additions/screens/game-dice.tsx';
import { costText } from '#systems/sci-fi-additions/computers/design.ts';
import { prospectOf } from '#systems/sci-fi-additions/computers/hacker.ts';
import { nextCheck, told } from '#systems/sci-fi-additions/computers/run/checks.ts';
import type { Move } from '#systems/sci-fi-additions/computers/run/moves.ts';
import { longestAvoid } from '#systems/sci-fi-additions/computers/run/scene.ts';
import type { Step, Throw } from '#systems/sci-fi-additions/computers/schema.ts';
import { type Table, targetText } from './move-button.tsx';

interface MoveDialogProps {
  table: Table;
  move: Move;
  onStep: (step: Step) => void;
  onClose: () => void;
}

/** Asks for a move's rolls, one after the other. */
export function MoveDialog({ table, move, onStep, onClose }: MoveDialogProps): ReactElement | undefined {
  const { scene, roller, isGm } = table;
  const longest = longestAvoid(scene.data, scene.hacker);
  const [rounds, setRounds] = useState(longest);
  const [limit, setLimit] = useState<string | null>(null);
  const [rolls, setRolls] = useState<Throw[]>([]);
  const check = nextCheck(scene, move, rolls);
  if (!check) return undefined;
  const prospect = prospectOf(scene, roller, check, isGm);
  const { bonus } = prospect;

  function take(faces: number[]): void {
    const all = [...rolls, { bonus: bonus.total, dice: faces }];
    if (nextCheck(scene, move, all)) setRolls(all);
    else onStep({ do: move.do, on: move.on, ...(move.isTimed && { rounds }), rolls: all });
  }

  return (
    <Dialog
      open
      size="sm"
      onOpenChange={onClose}
      title={move.name}
      description={move.points && costText(scene.rules, move.points)}
    >
      <div className="space-y-3">
        {move.isTimed && (
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <span>Rounds to avoid it</span>
            <Stepper
              label="Rounds to avoid it"
              value={rounds}
              typedMin={1}
              typedMax={longest}
              maxReason={`With KNO ${scene.hacker.kno}, the longest is ${counted(longest, 'round')}.`}
              onLimit={setLimit}
              onChange={setRounds}
            />
            <p role="status" className="w-full text-xs text-muted">
              {limit}
            </p>
          </div>
        )}
        {rolls[0] && (
          <Notice tone="good" role="status">
            {told(scene, move, move.checks[0]!, rolls[0]).text}
          </Notice>
        )}
        <div className="rounded-lg bg-raised px-3 py-2">
          <p className="font-semibold">
            {check.kind === 'lockout' && 'First, get past the Lockout: '}
            {roller.fighter ? <Explained value={bonus}>{prospect.rolled}</Explained> : prospect.rolled}
          </p>
          <p className="text-muted first-letter:uppercase">{targetText(check, prospect)}</p>
        </div>
        <GameDice
          key={rolls.length}
          game={roller.fighter ? 'bridged' : 'own'}
          name={bonus.name}
          roll={bonus.roll}
          onDice={take}
        />
      </div>
    </Dialog>
  );
}
