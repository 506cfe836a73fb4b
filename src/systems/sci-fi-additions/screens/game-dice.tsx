import { type ReactElement, type ReactNode, useState } from 'react';
import type { Roll } from '#core/engine/sheet.ts';
import { counted } from '#core/rules/format.ts';
import { rolledFrom, type Typed } from '#play/roll.ts';
import { DiceButton, DiceEntry } from '#play/screens/dice-entry.tsx';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/text-field.tsx';
import type { Game } from '#systems/sci-fi-additions/bridge.ts';
import { MOST } from '#systems/sci-fi-additions/computers/schema.ts';
import { diceToCome, rollCheck, signedDice } from '#systems/sci-fi-additions/dice.ts';

/** Boxes for real dice, which count only when they are sent. There is no `onUse` until they are all typed. */
function DiceForm({ onUse, children }: { onUse?: () => void; children: ReactNode }): ReactElement {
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

interface GameDiceProps {
  name: string;
  /** How a d100 opens and fumbles. */
  roll?: Roll;
  onDice: (faces: number[]) => void;
  /** In place of rolling once, for `onDice`. */
  onRoll?: () => void;
}

function D100({ name, roll, onDice, onRoll }: GameDiceProps): ReactElement {
  const [typed, setTyped] = useState<Typed>([]);
  const take = (faces: Typed): void => onDice(signedDice(rolledFrom(faces, roll)!));
  return (
    <DiceForm onUse={rolledFrom(typed, roll) && (() => take(typed))}>
      <DiceEntry name={name} roll={roll} value={typed} onChange={setTyped} onRoll={onRoll ?? take} />
    </DiceForm>
  );
}

function SixSided({ name, onDice, onRoll }: GameDiceProps): ReactElement {
  const [text, setText] = useState('');
  const faces = Array.from(text.replaceAll(/[\s,+]/g, ''), Number);
  const toCome = diceToCome(faces);
  const tooMany = toCome < 0 ? 'That is too many dice: two, and one more for each 6.' : undefined;
  const error = faces.every((face) => face >= 1 && face <= 6) ? tooMany : 'Type each die, from 1 to 6.';
  const more = toCome > 0 && faces.length > 0 && `${counted(toCome, 'more die', 'more dice')} to come.`;
  return (
    <DiceForm onUse={!error && toCome === 0 ? () => onDice(faces) : undefined}>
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
        <DiceButton name={name} className="mt-5.5" onRoll={onRoll ?? ((dice) => onDice(rollCheck(dice, 0).dice))} />
      </div>
    </DiceForm>
  );
}

/** One roll of either game's dice, made here or typed in. */
export function GameDice({ game, ...form }: GameDiceProps & { game: Game }): ReactElement {
  return game === 'own' ? <SixSided {...form} /> : <D100 {...form} />;
}
