import type { ReactElement } from 'react';
import { Chip } from '#builder/screens/kit/chip.tsx';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { Section } from '#builder/screens/kit/section.tsx';
import { writing } from '#core/advice/edit.ts';
import type { Ability } from '#core/engine/sheet.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import { atGrade, valueName } from '#core/rules/lookups.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Explained } from '#sheet/screens/explained.tsx';
import { AVERAGE_SCORE } from '#systems/machines/crew.ts';
import { mentalCharacteristics } from '#systems/machines/robot/mind.ts';
import { change, useRobot } from '#systems/machines/screens/viewed-machine.ts';
import { OfferSelect } from '#systems/machines/screens/offer-select.tsx';
import { placeOf } from '#ui/reveal.ts';
import { Stepper } from '#ui/stepper.tsx';
import { Programs } from './programs.tsx';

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

const STEP = 5;

function AbilityRow({ ability }: { ability: Ability }): ReactElement {
  const { abilityCost } = useRules().tables.robots;
  const { robot, at } = useRobot();
  const { id, name, characteristic, bought, untrained } = ability;
  const path = at('ai', 'abilities', id);
  return (
    <li className="flex items-center gap-3 border-b border-line/60 py-1.5" {...placeOf(path)}>
      <p className="min-w-0 flex-1 font-medium">
        {name}{' '}
        <span className="text-xs font-normal whitespace-nowrap text-muted">
          {characteristic}
          {bought !== 0 && ` · ${formatNumber(bought * abilityCost)} DP`}
          {untrained && ' · untrained'}
        </span>
      </p>
      <Stepper
        label={`Points in ${name}`}
        size="sm"
        step={STEP}
        value={bought}
        max={bought + Math.max(0, Math.floor(robot.ai!.points.left / abilityCost))}
        onChange={(points) => change(`Change the AI’s ${name}`, path, points, 0)}
      />
      <span className="w-10 text-right font-display text-base font-semibold">
        <Explained value={ability} of="AI" />
      </span>
    </li>
  );
}

function AiAbilities(): ReactElement {
  const rules = useRules();
  const { robot, at } = useRobot();
  const { combat, fields } = robot.stats;
  const others = fields.flatMap(({ name: group, skills }) =>
    skills
      .filter(({ bought }) => bought <= 0)
      .map(({ id, name }) => ({
        id,
        name,
        group,
        option: writing(`Teach the AI ${name}`, at('ai', 'abilities', id), rules.settings.trainedAt),
      })),
  );
  return (
    <Section title="AI’s abilities" note={`${rules.tables.robots.abilityCost} DP a point`}>
      <div className="panel space-y-2.5 px-3 pt-1.5 pb-3">
        <ul className="grid grid-cols-1 gap-x-8 @3xl:grid-cols-2">
          {[...combat, ...robot.skills].map((ability) => (
            <AbilityRow key={ability.id} ability={ability} />
          ))}
        </ul>
        <OfferSelect
          label="Teach it a skill"
          className="max-w-md"
          hint={`It starts at ${rules.settings.trainedAt} points.`}
          choices={others}
        />
      </div>
    </Section>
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
