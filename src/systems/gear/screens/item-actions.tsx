import { Archive, Backpack, Coins, Ellipsis, Flame } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { moveGear } from '#systems/gear/moves.ts';
import type { GearLine } from '#systems/gear/lines.ts';
import { edit } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { Popover } from '#ui/popover.tsx';
import { SellDialog } from './sell-dialog.tsx';

const MOVES = [
  { to: 'carried', verb: 'Carry', Glyph: Backpack },
  { to: 'stored', verb: 'Store', Glyph: Archive },
  { to: 'gone', verb: 'Use up', Glyph: Flame },
] as const;

/** What can become of an item in play. */
export function ItemActions({ line, onMoved }: { line: GearLine; onMoved: () => void }): ReactElement {
  const rules = useRules();
  const { index, name, quantity, status } = line;
  const [selling, setSelling] = useState(false);
  const amounts: Record<string, number> = quantity > 1 ? { ' one': 1, ' all': quantity } : { '': quantity };

  function menu(close: () => void): ReactElement {
    function move({ to, verb }: (typeof MOVES)[number], count: number): void {
      close();
      edit(`${verb} ${count < quantity ? 'one ' : ''}${name}`, (draft) => moveGear(rules, draft, index, count, to));
      if (count === quantity) onMoved();
    }
    function sell(): void {
      close();
      setSelling(true);
    }
    return (
      <div className="grid w-64 grid-cols-2 gap-1.5">
        {MOVES.filter(({ to }) => to !== status).flatMap((one) =>
          Object.entries(amounts).map(([words, count]) => (
            <Button key={one.verb + words} onClick={() => move(one, count)}>
              <one.Glyph /> {one.verb + words}
            </Button>
          )),
        )}
        <Button className="col-span-full" aria-haspopup="dialog" onClick={sell}>
          <Coins /> Sell
        </Button>
        <p className="col-span-full mt-1 text-xs text-muted">
          Stored gear has no effect. What is used up or lost is not refunded.
        </p>
      </div>
    );
  }

  return (
    <>
      <Popover
        label={name}
        align="end"
        aria-label={`Store, sell or use up ${name}`}
        title="Store, sell or use up"
        className={buttonClass({ variant: 'ghost', size: 'sm', square: true })}
        content={menu}
      >
        <Ellipsis />
      </Popover>
      {selling && <SellDialog line={line} onClose={() => setSelling(false)} />}
    </>
  );
}
