import { Dices } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { LIMITS } from '../../../../character/limits.ts';
import { Explained } from '../../../../components/explained.tsx';
import { formatNumber } from '../../../../rules/format.ts';
import { dice } from '../../../../store/dice.ts';
import type { LiveFighter } from '../../../../store/fighter.ts';
import { Button } from '../../../../ui/button.tsx';
import { NumberField } from '../../../../ui/number-field.tsx';
import { isArmour } from '../cards.ts';
import { breakageOf } from '../costs.ts';
import { breakRoll, breakSave, type InPlay, setBroken, type Verdict } from '../play.ts';
import { useBuilder } from './use-builder.ts';

interface DieProps {
  name: string;
  sides: number;
  disabled?: boolean;
  onFace: (face: number) => void;
  children?: ReactNode;
}

/** Rolled here, or typed in from real dice. A typed 0 is the highest face, as on a d100. */
function Die({ name, sides, disabled, onFace, children }: DieProps): ReactElement {
  const [typed, setTyped] = useState<number>();
  return (
    <form
      className="flex items-end gap-1.5"
      onSubmit={(event) => {
        event.preventDefault();
        onFace(typed === undefined ? dice(sides) : typed || sides);
        setTyped(undefined);
      }}
    >
      {children}
      <NumberField
        label={`${name} die`}
        placeholder={`d${sides}`}
        max={sides}
        className="flex-1"
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit" disabled={disabled} aria-label={`${typed === undefined ? 'Roll' : 'Apply'} ${name}`}>
        <Dices /> {typed === undefined ? 'Roll' : 'Apply'}
      </Button>
    </form>
  );
}

export function BreakRolls({ fighter, one }: { fighter: LiveFighter; one: InPlay }): ReactElement | undefined {
  const { plan, works, broken } = one;
  const breakage = breakageOf(useBuilder(), plan);
  const [result, setResult] = useState<{ text: string; broken: number }>();
  const [damage, setDamage] = useState<number>();
  if (!breakage) return undefined;
  const { chance, when } = breakage;

  function settle({ breaks, working }: Verdict): void {
    const text = `${working}: it ${breaks ? 'breaks' : 'holds'}.`;
    setResult({ text, broken: broken + Number(breaks) });
    fighter.change((draft) => setBroken(draft, one, broken + Number(breaks)), `${plan.name}. ${text}`);
  }
  return (
    <div className="space-y-2 border-t pt-2">
      <p className="text-xs text-muted">
        Roll {when}. It breaks on{' '}
        <b className="text-ink">
          <Explained value={chance} of={plan.name}>
            {formatNumber(chance.total)}
          </Explained>
        </b>{' '}
        or less.
      </p>
      <Die name="Breakage" sides={100} disabled={!works} onFace={(face) => settle(breakRoll(chance.total, face))} />
      {isArmour(plan) && (
        <Die
          name="Break save"
          sides={20}
          disabled={!works || !damage}
          onFace={(face) => settle(breakSave(fighter.rules, plan, face, damage ?? 0))}
        >
          <NumberField
            label="Damage taken"
            max={LIMITS.number}
            className="flex-1"
            value={damage}
            onChange={setDamage}
          />
        </Die>
      )}
      <p role="status" className="text-sm font-medium">
        {result?.broken === broken && result.text}
      </p>
    </div>
  );
}
