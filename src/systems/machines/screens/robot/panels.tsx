import type { ReactElement } from 'react';
import { writing } from '#core/advice/edit.ts';
import { placeOf } from '#ui/reveal.ts';
import { banFaults } from '#core/engine/house-rules.ts';
import { formatCredits } from '#core/rules/format.ts';
import { entriesOf } from '#core/rules/rules.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Chip } from '#builder/screens/kit/chip.tsx';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { Section } from '#builder/screens/kit/section.tsx';
import { useRobot } from '#systems/machines/screens/viewed-machine.ts';

export function Panels(): ReactElement {
  const rules = useRules();
  const { robot, at } = useRobot();
  const panels = entriesOf(rules, 'access-panel');
  return (
    <Section title="Access panel" note="What a hacker must open to plug in.">
      <div className="grid grid-cols-2 gap-1.5 @md:grid-cols-3 @3xl:grid-cols-6" {...placeOf(at('panel'))}>
        {panels.map((panel, index) => {
          const { id, name, price, difficulty } = panel;
          return (
            <Chip
              key={id}
              state={id === robot.panel.id ? 'chosen' : banFaults(rules, panel).length > 0 ? 'locked' : 'open'}
              option={writing(`Fit the ${name}`, at('panel'), index === 0 ? undefined : id)}
              detail={
                <>
                  <span className="block">{difficulty === undefined ? 'Wireless only' : `Security ${difficulty}`}</span>
                  {price === 0 ? 'Free' : formatCredits(price)}
                </>
              }
            >
              {name}
            </Chip>
          );
        })}
      </div>
      <Locks locks={panels.flatMap((panel) => (panel.id === robot.panel.id ? [] : banFaults(rules, panel)))} />
      <ProblemsAt path={at('panel')} />
    </Section>
  );
}
