import { ChevronsDown, ChevronsUp } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Rules } from '#core/rules/rules.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import { adjusted, adjustmentOf, canAdjust } from '#systems/creatures/strength.ts';
import { announce } from '#ui/announcer.tsx';
import { Button } from '#ui/button.tsx';
import { REPEATS } from '#ui/ignore-double-clicks.ts';

interface StrengthProps {
  rules: Rules;
  creature: Creature;
  onChange: (creature: Creature) => void;
}

const WAYS = [
  { step: -1, name: 'Weaker', Glyph: ChevronsDown },
  { step: 1, name: 'Stronger', Glyph: ChevronsUp },
];

export function Strength({ rules, creature, onChange }: StrengthProps): ReactElement {
  function take(step: number): void {
    const next = adjusted(rules, creature, step);
    onChange(next);
    announce(`${adjustmentOf(next) || 'As written'}: level ${next.level}, life ${next.life}, Attack ${next.attack}.`);
  }
  return (
    <div className="flex gap-2 max-sm:grow">
      {WAYS.map(({ step, name, Glyph }) => {
        const isPossible = canAdjust(rules, creature, step);
        return (
          <Button
            key={name}
            aria-disabled={!isPossible}
            title={isPossible ? 'By about a level' : `It can be made no ${name.toLowerCase()}`}
            onClick={() => isPossible && take(step)}
            className="max-sm:min-h-11 max-sm:grow"
            {...REPEATS}
          >
            <Glyph /> {name}
          </Button>
        );
      })}
    </div>
  );
}
