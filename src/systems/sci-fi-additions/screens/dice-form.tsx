import { Dices } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { DiceEntry } from '#play/screens/dice-entry.tsx';
import { rolledFrom, type Typed } from '#play/roll.ts';
import type { Roll } from '#core/engine/sheet.ts';
import { counted } from '#core/rules/format.ts';
import { dice } from '#documents/dice.ts';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/text-field.tsx';
import type { Game } from '#systems/sci-fi-additions/bridge.ts';
import { signedDice } from '#systems/sci-fi-additions/computers/hacker.ts';
import { MOST } from '#systems/sci-fi-additions/computers/schema.ts';
import { diceToCome, rollCheck } from '#systems/sci-fi-additions/dice.ts';

interface EntryProps {
  name: string;
  /** How a d100 opens and fumbles. */
  roll?: Roll;
  onDice: (faces: number[]) => void;
  /** In place of rolling once, for `onDice`. */
  onRoll?: () => void;
}

/** `faces` are the typed dice, once they are whole. */
function Form({
  faces,
  onDice,
  children,
}: Pick<EntryProps, 'onDice'> & { faces?: number[]; children: ReactNode }): ReactElement {
  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (faces) onDice(faces);
      }}
    >
      {children}
      <Button type="submit" disabled={!faces}>
        Use these dice
      </Button>
    </form>
  );
}

function SixSided({ name, onDice, onRoll = () => onDice(rollCheck(dice, 0).dice) }: EntryProps): ReactElement {
  const [text, setText] = useState('');
  const faces = Array.from(text.replaceAll(/[\s,+]/g, ''), Number);
  const toCome = diceToCome(faces);
  const tooMany = toCome < 0 ? 'That is too many dice: two, and one more for each 6.' : undefined;
  const error = faces.every((face) => face >= 1 && face <= 6) ? tooMany : 'Type each die, from 1 to 6.';
  const more = toCome > 0 && faces.length > 0 && `${counted(toCome, 'more die', 'more dice')} to come.`;
  return (
    <Form faces={!error && toCome === 0 ? faces : undefined} onDice={onDice}>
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
        <Button variant="primary" className="mt-5.5" aria-label={`Roll ${name}`} onClick={onRoll}>
          <Dices /> Roll
        </Button>
      </div>
    </Form>
  );
}

function Percentile({ name, roll, onDice, onRoll }: EntryProps): ReactElement {
  const [typed, setTyped] = useState<Typed>([]);
  const rolled = rolledFrom(typed, roll);
  return (
    <Form faces={rolled && signedDice(rolled)} onDice={onDice}>
      <DiceEntry
        name={name}
        roll={roll}
        value={typed}
        onChange={setTyped}
        onRoll={onRoll ?? ((faces) => onDice(signedDice(rolledFrom(faces, roll)!)))}
      />
    </Form>
  );
}

/** One roll of either game's dice, made here or typed in. */
export function DiceForm({ game, ...entry }: EntryProps & { game: Game }): ReactElement {
  return game === 'own' ? <SixSided {...entry} /> : <Percentile {...entry} />;
}
