import type { ReactElement } from 'react';
import { writing } from '#core/advice/edit.ts';
import { Explained } from '#sheet/screens/explained.tsx';
import { placeOf } from '#ui/reveal.ts';
import { AVERAGE_SCORE } from '#systems/machines/crew.ts';
import { mentalCharacteristics } from '#systems/machines/robot/mind.ts';
import { signed } from '#core/rules/format.ts';
import { atGrade, valueName } from '#core/rules/lookups.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Stepper } from '#ui/stepper.tsx';
import { Chip } from '#builder/screens/kit/chip.tsx';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { Section } from '#builder/screens/kit/section.tsx';
import { AiAbilities } from './ai-abilities.tsx';
import { Programs } from './programs.tsx';
import { change, useRobot } from '#systems/machines/screens/viewed-machine.ts';

function Scores(): ReactElement {
  const rules = useRules();
  const { choices, at } = useRobot();
  const { scoreCosts } = rules.tables.robots;
  return (
    <div className="grid grid-cols-2 gap-2 @2xl:grid-cols-4">
      {mentalCharacteristics(rules).map((id) => {
        const [name, path] = [valueName(rules, id), at('ai', 'characteristics', id)];
        const score = choices.ai?.characteristics?.[id] ?? AVERAGE_SCORE;
        return (
          <div key={id} className="panel flex flex-col items-center gap-1.5 p-2.5" {...placeOf(path)}>
            <p className="font-semibold">{name}</p>
            <Stepper
              label={name}
              size="sm"
              value={score}
              min={1}
              max={scoreCosts.length}
              onChange={(wanted) => change(`Change the AI’s ${name}`, path, wanted, AVERAGE_SCORE)}
            />
            <p className="text-xs text-muted">
              {atGrade(scoreCosts, score)} DP
              {score < scoreCosts.length &&
                ` · next ${signed(atGrade(scoreCosts, score + 1) - atGrade(scoreCosts, score))}`}
            </p>
          </div>
        );
      })}
    </div>
  );
}

export function Mind(): ReactElement {
  const { minds } = useRules().tables.robots;
  const { robot, choices, at } = useRobot();
  const { ai } = robot;
  const note = ai ? (
    <>
      Hacking difficulty <Explained value={ai.hacking} />
    </>
  ) : (
    'It costs only time. A harder check gives more DP'
  );
  return (
    <>
      <Section title="AI" note={note}>
        <div
          role="group"
          aria-label="AI check"
          className="grid grid-cols-3 gap-1.5 @3xl:grid-cols-9"
          {...placeOf(at('ai'))}
        >
          <Chip state={ai ? 'open' : 'chosen'} option={writing('Remove the AI', at('ai'), undefined)}>
            No AI
          </Chip>
          {minds.map(({ check, points }) => (
            <Chip
              key={check}
              state={choices.ai?.check === check ? 'chosen' : 'open'}
              detail={`${points} DP`}
              option={writing(`Make the AI at check ${check}`, at('ai', 'check'), check)}
            >
              Check {check}
            </Chip>
          ))}
        </div>
        <ProblemsAt path={at('ai')} deep />
        {ai && <Scores />}
      </Section>
      {ai && <AiAbilities />}
      {ai && <Programs />}
    </>
  );
}
