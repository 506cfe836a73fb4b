import { PawPrint, Swords } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { nameOf } from '#documents/summary-text.ts';
import { CreaturePicker } from '#gm/bestiary/screens/picker.tsx';
import type { Combatant } from '#play/encounter/encounter.ts';
import type { Contestant } from '#play/simulator/screens/worker.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import { Button } from '#ui/button.tsx';
import { onDemand } from '#ui/on-demand.tsx';
import { Select } from '#ui/select.tsx';
import { letterOf } from './build-card.tsx';
import type { Column } from './compare-table.tsx';

const Duel = onDemand(async () => (await import('#play/simulator/screens/duel.tsx')).Duel);

/** In place of a build's letter. */
const CREATURE = 'creature';

function labelOf({ index, outline }: Column): string {
  return `${letterOf(index)} · ${nameOf(outline.character)}`;
}

function contestantOf(column: Column, side: Combatant['side']): Contestant {
  const character = { ...column.outline.character, portrait: undefined };
  return { entry: { id: side, name: labelOf(column), side, character, vitals: {} }, rules: column.rules };
}

/** Sets a build against another, or against a creature. */
export function DuelCard({ columns }: { columns: Column[] }): ReactElement {
  const [chosen, choose] = useState<{ first?: string; second?: string }>({});
  const [creature, setCreature] = useState<Creature>();
  const [isAsked, setAsked] = useState(false);
  const [isPicking, setPicking] = useState(false);
  const among = (some: Column[], letter?: string): Column | undefined =>
    some.find(({ index }) => letterOf(index) === letter) ?? some[0];
  const first = among(columns, chosen.first)!;
  const others = columns.filter((one) => one !== first);
  const rival = chosen.second === CREATURE ? undefined : among(others, chosen.second);
  const second: Contestant | undefined = rival
    ? contestantOf(rival, 'opponents')
    : creature && {
        entry: { id: CREATURE, name: creature.name, side: 'opponents', creature, vitals: {} },
        rules: first.rules,
      };
  const optionOf = (one: Column): { value: string; label: string } => ({
    value: letterOf(one.index),
    label: labelOf(one),
  });

  function pick(picked: Creature): void {
    setCreature(picked);
    choose({ ...chosen, second: CREATURE });
    setAsked(true);
  }
  return (
    <section aria-label="Duel" className="panel space-y-3 p-3 sm:p-4">
      <div className="flex flex-wrap items-center gap-2 max-sm:[&_:is(select,button)]:min-h-11">
        <h2 className="mr-auto font-display text-lg font-semibold max-sm:w-full">Who would win?</h2>
        {isAsked && second && (
          <>
            <Select
              label="Fighter"
              hideLabel
              className="max-sm:w-full sm:max-w-56"
              options={columns.map(optionOf)}
              value={letterOf(first.index)}
              onChange={({ target }) => choose({ ...chosen, first: target.value })}
            />
            <span className="text-muted">against</span>
            <Select
              label="Opponent"
              hideLabel
              className="min-w-0 max-sm:flex-1 sm:max-w-56"
              options={[...others.map(optionOf), ...(creature ? [{ value: CREATURE, label: creature.name }] : [])]}
              value={rival ? letterOf(rival.index) : CREATURE}
              onChange={({ target }) => choose({ ...chosen, second: target.value })}
            />
          </>
        )}
        {!isAsked && rival && (
          <Button className="max-sm:grow" onClick={() => setAsked(true)}>
            <Swords /> Set them against each other
          </Button>
        )}
        <Button className="max-sm:w-full" onClick={() => setPicking(true)}>
          <PawPrint /> Fight a creature
        </Button>
      </div>
      {isAsked && second && <Duel contestants={[contestantOf(first, 'party'), second]} />}
      {isPicking && (
        <CreaturePicker title="Fight a creature" action="Fight" onPick={pick} onClose={() => setPicking(false)} />
      )}
    </section>
  );
}
