import type { ReactElement } from 'react';
import type { RobotSheet } from '#systems/machines/robot/robot-sheet.ts';
import type { Value } from '#core/engine/sheet.ts';
import { formatCredits, formatNumber } from '#core/rules/format.ts';
import { Explained } from '#sheet/screens/explained.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { Fact, Facts } from '#sheet/screens/facts.tsx';
import { Follows } from '#sheet/screens/follows.tsx';
import { SkillRow } from '#sheet/screens/skill-row.tsx';
import { ItemRow } from '#sheet/screens/item-row.tsx';
import { skillFigure } from '#sheet/model/person.ts';
import { traitItem } from '#sheet/model/traits.ts';
import { WorkTable } from './work-table.tsx';

function Figure({ value, label = value.name, text }: { value: Value; label?: string; text?: string }): ReactElement {
  return (
    <Fact label={label}>
      <Explained value={value}>{text}</Explained>
    </Fact>
  );
}

function FrameCard({ robot: { title, stats, components, power } }: { robot: RobotSheet }): ReactElement {
  const { values, body } = stats;
  return (
    <Card title="Frame" note={title}>
      <Facts>
        <Figure value={values.movement} />
        <Fact label="Top speed">
          <Follows name="Top speed" text={body.speed} from={values.movement} />
        </Fact>
        <Fact label="Lifts at most">
          <Follows name="Lifts at most" text={body.maxLoad} from={values.strength!} />
        </Fact>
        {power.total > 0 && (
          <Figure
            value={power}
            label="Power units"
            text={`${formatNumber(power.spent)} of ${formatNumber(power.total)}`}
          />
        )}
        {components.map(({ id, name, count }) => (
          <Fact key={id} label={name}>
            × {count}
          </Fact>
        ))}
      </Facts>
    </Card>
  );
}

function SecurityCard({ robot: { ai, panel, stats } }: { robot: RobotSheet }): ReactElement {
  return (
    <Card title="Security">
      <Facts>
        {ai ? <Figure value={ai.hacking} /> : <Fact label="Hacking">Connecting is enough</Fact>}
        {ai && <Figure value={stats.values['mental-resistance']} />}
        <Fact label={panel.name}>{panel.difficulty ? <Explained value={panel.difficulty} /> : 'Wireless only'}</Fact>
      </Facts>
    </Card>
  );
}

export function RobotCards({ robot }: { robot: RobotSheet }): ReactElement {
  const { skills, stats, price, techPoints, builder } = robot;
  return (
    <div className="gap-3 space-y-3 *:break-inside-avoid @2xl:columns-2 @6xl:columns-3">
      <FrameCard robot={robot} />
      <SecurityCard robot={robot} />
      {skills.length > 0 && (
        <Card title="Skills" note="Any other is untrained">
          <ul className="divide-y divide-line/60">
            {skills.map((skill) => (
              <SkillRow key={skill.id} figure={skillFigure(skill)} />
            ))}
          </ul>
        </Card>
      )}
      {stats.traits.length > 0 && (
        <Card title="Programs">
          <ul className="-my-1 divide-y divide-line/60">
            {stats.traits.map((trait, index) => (
              <ItemRow key={index} item={traitItem(trait)} />
            ))}
          </ul>
        </Card>
      )}
      <Card title="Building it" note={builder && `By ${builder}`}>
        <WorkTable robot={robot} />
        <Facts>
          <Figure value={price} text={formatCredits(price.total)} />
          {techPoints.total > 0 && <Figure value={techPoints} />}
        </Facts>
      </Card>
    </div>
  );
}
