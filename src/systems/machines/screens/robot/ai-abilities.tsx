import type { ReactElement } from 'react';
import { Explained } from '#sheet/screens/explained.tsx';
import { placeOf } from '#ui/reveal.ts';
import type { Ability } from '#core/engine/sheet.ts';
import { isBanned } from '#core/rules/campaign.ts';
import { formatNumber } from '#core/rules/format.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Select } from '#ui/select.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { Section } from '#builder/screens/kit/section.tsx';
import { setAt } from '#builder/screens/kit/preview/pointing.ts';
import { change, useRobot } from '#systems/machines/screens/viewed-machine.ts';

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

export function AiAbilities(): ReactElement {
  const rules = useRules();
  const { robot, at } = useRobot();
  const { combat, fields } = robot.stats;
  const others = fields.flatMap(({ name: group, skills }) =>
    skills
      .filter(({ bought }) => bought <= 0)
      .map(({ id, name }) => ({ value: id, label: name, group, disabled: isBanned(rules, id) })),
  );
  return (
    <Section title="AI’s abilities" note={`${rules.tables.robots.abilityCost} DP a point`}>
      <div className="panel space-y-2.5 px-3 pt-1.5 pb-3">
        <ul className="grid grid-cols-1 gap-x-8 @3xl:grid-cols-2">
          {[...combat, ...robot.skills].map((ability) => (
            <AbilityRow key={ability.id} ability={ability} />
          ))}
        </ul>
        <Select
          label="Teach it a skill"
          className="max-w-md"
          placeholder="Choose…"
          value=""
          options={others}
          onChange={({ target }) =>
            setAt('Teach the AI a skill', at('ai', 'abilities', target.value), rules.settings.trainedAt)
          }
        />
      </div>
    </Section>
  );
}
