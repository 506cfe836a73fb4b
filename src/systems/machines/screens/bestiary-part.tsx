import type { ReactElement } from 'react';
import { entryName } from '#core/rules/lookups.ts';
import type { DiagramProps } from '#gm/bestiary/screens/stock-block.tsx';
import { Emblem } from '#ui/emblem.tsx';
import { HullPlan } from './ship-sheet/hull-plan.tsx';
import { ROLES } from './ship-sheet/roles.tsx';

const PARTS = 'flex flex-wrap gap-x-3 gap-y-1 text-xs text-muted';

function Diagram({ rules, machine }: DiagramProps): ReactElement {
  if (machine.kind === 'robot') {
    return (
      <div className="flex items-center gap-3">
        <Emblem icon={machine.icon} className="size-16" />
        <ul aria-label="Components" className={PARTS}>
          {machine.components.map(({ id, name, count }) => (
            <li key={id}>
              {name} ×&nbsp;{count}
            </li>
          ))}
        </ul>
      </div>
    );
  }
  const key = machine.modules.filter(({ role }, at, all) => all.findIndex((one) => one.role === role) === at);
  return (
    <div className="space-y-1.5">
      <HullPlan ship={machine} className="h-28 w-full" />
      <ul aria-label="Key to the plan" className={`${PARTS} justify-center`}>
        {key.map(({ role, id }) => {
          const { Glyph, colour } = ROLES[role];
          return (
            <li key={role} className="flex items-center gap-1">
              <Glyph className={`size-3.5 ${colour}`} /> {entryName(rules, id)}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export const part = Diagram;
