import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Explained } from '../../../../components/explained.tsx';
import { DiceEntry, rolledFrom, type Typed } from '../../../../components/play/dice-entry.tsx';
import type { Roll } from '../../../../engine/sheet.ts';
import { counted } from '../../../../rules/format.ts';
import { dice } from '../../../../store/dice.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Notice } from '../../../../ui/notice.tsx';
import { Stepper } from '../../../../ui/stepper.tsx';
import { TextField } from '../../../../ui/text-field.tsx';
import { diceToCome, rollCheck } from '../../dice.ts';
import { costText } from '../design.ts';
import { prospectOf, signedDice } from '../hacker.ts';
import { nextCheck, told } from '../run/checks.ts';
import type { Move } from '../run/moves.ts';
import { longestAvoid } from '../run/scene.ts';
import { MOST, type Step, type Throw } from '../schema.ts';
import { type Table, targetText } from './move-button.tsx';

interface EntryProps {
  name: string;
  onDice: (faces: number[]) => void;
}

function SixSided({ name, onDice }: EntryProps): ReactElement {
  const [text, setText] = useState('');
  const faces = Array.from(text.replaceAll(/[\s,+]/g, ''), Number);
  const toCome = diceToCome(faces);
  const tooMany = toCome < 0 ? 'That is too many dice: two, and one more for each 6.' : undefined;
  const error = faces.every((face) => face >= 1 && face <= 6) ? tooMany : 'Type each die, from 1 to 6.';
  const isWhole = !error && toCome === 0;
  const more = toCome > 0 && faces.length > 0 && `${counted(toCome, 'more die', 'more dice')} to come.`;
  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (isWhole) onDice(faces);
      }}
    >
      <div className="flex items-start gap-2">
        <TextField
          label={`${name} dice`}
          className="flex-1"
          inputMode="numeric"
          placeholder="Such as 6 3 2"
          maxLength={MOST.dice}
          hint={more || 'Two dice, and one more for each 6.'}
          error={error}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button
          variant="primary"
          className="mt-5.5"
          aria-label={`Roll ${name}`}
          onClick={() => onDice(rollCheck(dice, 0).dice)}
        >
          <Dices /> Roll
        </Button>
      </div>
      <Button type="submit" disabled={!isWhole}>
        Use these dice
      </Button>
    </form>
  );
}

function Percentile({ name, roll, onDice }: EntryProps & { roll: Roll | undefined }): ReactElement {
  const [typed, setTyped] = useState<Typed>([]);
  function use(faces: Typed): void {
    const rolled = rolledFrom(faces, roll);
    if (rolled) onDice(signedDice(rolled));
  }
  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        use(typed);
      }}
    >
      <DiceEntry name={name} roll={roll} value={typed} onChange={setTyped} onRoll={use} />
      <Button type="submit" disabled={!rolledFrom(typed, roll)}>
        Use these dice
      </Button>
    </form>
  );
}

interface RollDialogProps {
  table: Table;
  move: Move;
  onStep: (step: Step) => void;
  onClose: () => void;
}

/** Asks for a move's rolls, one after the other. */
export function RollDialog({ table, move, onStep, onClose }: RollDialogProps): ReactElement | undefined {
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
          <p className="text-muted first-letter:uppercase">
            {check.kind === 'search' && 'usual '}
            {targetText(prospect)}
          </p>
        </div>
        {roller.fighter ? (
          <Percentile key={rolls.length} name={bonus.name} roll={bonus.roll} onDice={take} />
        ) : (
          <SixSided key={rolls.length} name={bonus.name} onDice={take} />
        )}
      </div>
    </Dialog>
  );
}
