import type { ReactElement } from 'react';
import { setWorn } from '#systems/gear/gear-edits.ts';
import type { GearLine } from '#systems/gear/lines.ts';
import { oneLine } from '#core/rules/format.ts';
import { edit, useSheet } from '#documents/screens/open-character.ts';
import { Button } from '#ui/button.tsx';
import { Notice } from '#ui/notice.tsx';

/** A suit that is bought while another is on stays off, which is easy to miss until the airlock opens. */
export function NotWorn({ suit }: { suit: GearLine }): ReactElement {
  const other = useSheet().gear.find(({ worn }) => worn);
  const name = oneLine(suit.name);
  const wear = (): void => edit(`Put on ${name}`, (draft) => setWorn(draft, suit.index, true));
  return (
    <Notice tone="todo">
      <p className="mb-2">
        Your {name} protects you only while you wear it.{other && ` You have your ${oneLine(other.name)} on instead.`}
      </p>
      <Button size="sm" aria-label={`Wear it: ${name}`} onClick={wear}>
        Wear it
      </Button>
    </Notice>
  );
}
