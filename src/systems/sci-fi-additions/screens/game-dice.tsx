import { type ComponentProps, type ReactElement, useState } from 'react';
import { counted } from '#core/rules/format.ts';
import { DiceButton } from '#play/screens/dice-entry.tsx';
import { D100Form, DiceForm } from '#play/screens/dice-form.tsx';
import { TextField } from '#ui/text-field.tsx';
import type { Game } from '#systems/sci-fi-additions/bridge.ts';
import { MOST } from '#systems/sci-fi-additions/computers/schema.ts';
import { diceToCome, rollCheck, signedDice } from '#systems/sci-fi-additions/dice.ts';

type GameDiceProps = Omit<ComponentProps<typeof D100Form>, 'onDice'> & { onDice: (faces: number[]) => void };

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
  if (game === 'own') return <SixSided {...form} />;
  return <D100Form {...form} onDice={(rolled) => form.onDice(signedDice(rolled))} />;
}
