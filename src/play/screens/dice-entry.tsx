import { Dices } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { type Faces, kindOf, rollD100, type Typed } from '#play/roll.ts';
import type { Dice } from '#core/engine/dice.ts';
import type { Roll } from '#core/engine/sheet.ts';
import { dice } from '#documents/dice.ts';
import { Button } from '#ui/button.tsx';
import { NumberField } from '#ui/number-field.tsx';

interface DiceButtonProps extends Omit<ComponentProps<typeof Button>, 'name' | 'onClick'> {
  /** It is called "Roll Attack". */
  name: string;
  /** Every die has been typed in, so it says "Log". */
  isTyped?: boolean;
  onRoll: (dice: Dice) => void;
}

/** Rolls here, for a table without dice of its own. */
export function DiceButton({ name, isTyped, onRoll, ...button }: DiceButtonProps): ReactElement {
  const verb = isTyped ? 'Log' : 'Roll';
  return (
    <Button variant="primary" aria-label={`${verb} ${name}`} onClick={() => onRoll(dice)} {...button}>
      {!isTyped && <Dices />} {verb}
    </Button>
  );
}

/** The box for one real die. */
export function DieField({ sides, ...field }: ComponentProps<typeof NumberField> & { sides: number }): ReactElement {
  return <NumberField max={sides} placeholder={`d${sides}`} {...field} />;
}

interface DiceEntryProps {
  /** What is rolled: its boxes are "Attack die" and "Attack second die", its button "Roll Attack". */
  name: string;
  /** Without it the die neither opens nor fumbles. */
  roll?: Roll;
  value: Typed;
  onChange: (typed: Typed) => void;
  /** Takes the place of `onChange` for dice that were rolled here. */
  onRoll?: (faces: Faces) => void;
  sides?: 10 | 100;
}

/** The box for a check's die, and for the second of one that opens or fumbles. */
export function CheckFields({
  name,
  roll,
  value,
  onChange,
  sides = 100,
}: Omit<DiceEntryProps, 'onRoll'>): ReactElement {
  const [first, second] = value;
  const kind = first === undefined ? 'plain' : kindOf(first || 100, roll);
  return (
    <>
      <DieField
        label={`${name} die`}
        sides={sides}
        className="min-w-20 flex-1"
        value={first}
        onChange={(face) => onChange([face])}
      />
      {kind !== 'plain' && (
        <DieField
          label={`${name} second die`}
          sides={100}
          placeholder={kind === 'open' ? 'Open: adds' : 'Fumble: takes'}
          className="min-w-28 flex-1"
          value={second}
          onChange={(face) => onChange([first, face])}
        />
      )}
    </>
  );
}

/** One check: rolled here, or typed in from real dice. */
export function DiceEntry(props: DiceEntryProps): ReactElement {
  const { name, roll, onChange, onRoll = onChange, sides = 100 } = props;
  return (
    <div className="flex flex-wrap items-end gap-2">
      <CheckFields {...props} />
      <DiceButton name={name} onRoll={(die) => onRoll(sides === 10 ? [die(sides)] : rollD100(die, roll).faces)} />
    </div>
  );
}
