import type { ReactElement } from 'react';
import type { Value } from '#core/engine/sheet.ts';
import { Breakdown } from '#sheet/screens/breakdown.tsx';

/** Sums side by side, each under its name. A lone figure needs no working. */
export function Working({ sums }: { sums: (Value | undefined)[] }): ReactElement {
  return (
    <div className="grid gap-2 empty:hidden sm:grid-cols-2">
      {sums.map(
        (value, index) =>
          value &&
          (value.lines.length > 1 || value.lines[0]?.detail) && (
            <section key={index} aria-label={value.name} className="rounded-lg border px-3 py-2">
              <h3 className="eyebrow mb-1">{value.name}</h3>
              <Breakdown value={value} />
            </section>
          ),
      )}
    </div>
  );
}
