import { ChevronsDown, ChevronsUp } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Rules } from '#core/rules/rules.ts';
import { aboutOf, adjustmentIn, type Foe } from '#gm/bestiary/listing.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import { adjusted, canAdjust } from '#systems/creatures/strength.ts';
import { adjustedStock, mindOf } from '#systems/machines/fleet/strength.ts';
import { announce } from '#ui/announcer.tsx';
import { Button } from '#ui/button.tsx';
import { REPEATS } from '#ui/ignore-double-clicks.ts';

interface StrengthProps {
  rules: Rules;
  /** As it is listed, and as it has been made. */
  written: Foe;
  foe: Foe;
  onChange: (foe: Foe) => void;
}

const WAYS = [
  { step: -1, name: 'Weaker', Glyph: ChevronsDown },
  { step: 1, name: 'Stronger', Glyph: ChevronsUp },
];

export function FoeStrength({ rules, written, foe, onChange }: StrengthProps): ReactElement {
  function after(step: number): Foe | undefined {
    const { creature } = foe;
    if (creature) return canAdjust(rules, creature, step) ? { creature: adjusted(rules, creature, step) } : undefined;
    const stock = adjustedStock(rules, written.stock!, (foe.stock.steps ?? 0) + step);
    return stock && { stock };
  }
  function take(next: Foe): void {
    const { creature } = next;
    const figures = creature ? `, life ${creature.life}, Attack ${creature.attack}` : '';
    onChange(next);
    announce(`${adjustmentIn(next) || 'As written'}: level ${aboutOf(next).level}${figures}.`);
  }
  const what = foe.stock ? `Its ${mindOf(foe.stock)}` : 'It';
  return (
    <div className="flex gap-2 max-sm:grow">
      {WAYS.map(({ step, name, Glyph }) => {
        const next = after(step);
        return (
          <Button
            key={name}
            aria-disabled={!next}
            title={
              next
                ? `${foe.stock ? `${what}, by` : 'By'} about a level`
                : `${what} can be made no ${name.toLowerCase()}`
            }
            onClick={() => next && take(next)}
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

export function Strength(props: { rules: Rules; creature: Creature; onChange: (to: Creature) => void }): ReactElement {
  const { rules, creature, onChange } = props;
  return (
    <FoeStrength rules={rules} written={{ creature }} foe={{ creature }} onChange={(to) => onChange(to.creature!)} />
  );
}
