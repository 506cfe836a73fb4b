import { type ComponentType, type ReactElement, useMemo } from 'react';
import type { Rules } from '#core/rules/rules.ts';
import { LinesBlock } from '#gm/creatures/screens/stat-block.tsx';
import type { StockMachine } from '#systems/machines/fleet/schema.ts';
import { stockLines } from '#systems/machines/fleet/stat-lines.ts';
import type { Machine } from '#systems/machines/machine.ts';

export interface DiagramProps {
  rules: Rules;
  machine: Machine;
}

// A system's screens are closed to the desk, so it is found by its path, as a card of the play sheet is.
const Diagram = Object.values(
  import.meta.glob<ComponentType<DiagramProps>>('../../../systems/machines/screens/bestiary-part.tsx', {
    eager: true,
    import: 'part',
  }),
)[0]!;

/** A ship or robot as a creature's stat block, under its diagram. */
export function StockBlock({ rules, stock }: { rules: Rules; stock: StockMachine }): ReactElement {
  const { machine, ...lines } = useMemo(() => stockLines(rules, stock), [rules, stock]);
  const { summary, tags } = stock;
  return (
    <LinesBlock
      {...{ lines, summary, tags }}
      notes={machine.notes}
      picture={<Diagram rules={rules} machine={machine} />}
    />
  );
}
