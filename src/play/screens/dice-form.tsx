import { type ReactElement, type ReactNode, useState } from 'react';
import type { Roll } from '#core/engine/sheet.ts';
import { type Rolled, rolledFrom, type Typed } from '#play/roll.ts';
import { Button } from '#ui/button.tsx';
import { DiceEntry } from './dice-entry.tsx';

/** Boxes for real dice, which count only when they are sent. There is no `onUse` until they are all typed. */
export function DiceForm({ onUse, children }: { onUse?: () => void; children: ReactNode }): ReactElement {
  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        onUse?.();
      }}
    >
      {children}
      <Button type="submit" disabled={!onUse}>
        Use these dice
      </Button>
    </form>
  );
}

interface D100FormProps {
  name: string;
  /** How it opens and fumbles. */
  roll?: Roll;
  onDice: (rolled: Rolled) => void;
  /** In place of rolling once, for `onDice`. */
  onRoll?: () => void;
}

export function D100Form({ name, roll, onDice, onRoll }: D100FormProps): ReactElement {
  const [typed, setTyped] = useState<Typed>([]);
  const rolled = rolledFrom(typed, roll);
  const take = (faces: Typed): void => onDice(rolledFrom(faces, roll)!);
  return (
    <DiceForm onUse={rolled && (() => onDice(rolled))}>
      <DiceEntry name={name} roll={roll} value={typed} onChange={setTyped} onRoll={onRoll ?? take} />
    </DiceForm>
  );
}
