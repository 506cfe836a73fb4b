import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Faces, kindOf, readFaces, type Rolled, rollD100 } from '#play/roll.ts';
import type { Roll } from '#core/engine/sheet.ts';
import { dice } from '#documents/dice.ts';
import { Button } from '#ui/button.tsx';
import { NumberField } from '#ui/number-field.tsx';

/** The dice so far. */
export type Typed = Partial<Faces>;

/** The result, once every die that is needed is there. A d100's "00" is 100. */
export function rolledFrom(typed: Typed, roll: Roll | undefined, sides = 100): Rolled | undefined {
  const [first, second] = typed.map((face) => (face === 0 ? sides : face));
  if (first === undefined || (second === undefined && kindOf(first, roll) !== 'plain')) return undefined;
  return readFaces([first, second], roll);
}

interface DiceEntryProps {
  /** What is rolled: its boxes are "Attack die" and "Attack second die", its button "Roll Attack". */
  name: string;
  roll: Roll | undefined;
  value: Typed;
  onChange: (typed: Typed) => void;
  /** Takes the place of `onChange` for dice that were rolled here. */
  onRoll?: (faces: Faces) => void;
  sides?: 10 | 100;
}

/** One check: rolled here, or typed in from real dice. */
export function DiceEntry(props: DiceEntryProps): ReactElement {
  const { name, roll, value, onChange, onRoll = onChange, sides = 100 } = props;
  const [first, second] = value;
  const kind = first === undefined ? 'plain' : kindOf(first || 100, roll);
  return (
    <div className="flex flex-wrap items-end gap-2">
      <NumberField
        label={`${name} die`}
        max={sides}
        placeholder={`d${sides}`}
        className="min-w-20 flex-1"
        value={first}
        onChange={(face) => onChange([face])}
      />
      {kind !== 'plain' && (
        <NumberField
          label={`${name} second die`}
          max={100}
          placeholder={kind === 'open' ? 'Open: adds' : 'Fumble: takes'}
          className="min-w-28 flex-1"
          value={second}
          onChange={(face) => onChange([first, face])}
        />
      )}
      <Button
        variant="primary"
        aria-label={`Roll ${name}`}
        onClick={() => onRoll(sides === 10 ? [dice(sides)] : rollD100(dice, roll).faces)}
      >
        <Dices /> Roll
      </Button>
    </div>
  );
}
