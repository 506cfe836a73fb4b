import type { ReactElement } from 'react';
import type { Value } from '#core/engine/sheet.ts';
import { Follows } from './follows.tsx';

/** The faces of the d100 on which a roll of this value fumbles, and those on which it opens. */
export function RollRanges({ value, of }: { value: Value; of: string }): ReactElement | undefined {
  if (!value.roll) return undefined;
  const fumble = String(value.roll.fumble).padStart(2, '0');
  const { open } = value.roll;
  return (
    <Follows
      name={`${of}, Fumble and open range`}
      text={`Fumbles on ${fumble} or less, opens on ${open} or more`}
      from={value}
      how="An open roll earns a second die. Masteries move both ranges, as do some traits, makers and technology."
    >
      {fumble} / {open}+
    </Follows>
  );
}
