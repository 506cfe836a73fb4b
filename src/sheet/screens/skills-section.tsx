import type { ReactElement } from 'react';
import type { Ability, Sheet } from '#core/engine/sheet.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { classes } from '#ui/classes.ts';
import { Explained } from './explained.tsx';
import { Card } from './card.tsx';
import { Fact, Facts } from './facts.tsx';
import { Masteries } from './masteries.tsx';

export function SkillRow({ skill }: { skill: Ability }): ReactElement {
  const { name, characteristic, untrained, unusable, roll, situational } = skill;
  // What holds for every skill is listed once, under Combat.
  const bonuses = situational.filter(({ general }) => !general);
  return (
    <li className="relative py-1">
      <div className="flex items-baseline gap-2">
        <p className={classes('min-w-0 flex-1', untrained ? 'text-muted' : 'font-medium')}>
          {name}{' '}
          <span className="text-[0.6875rem] font-normal whitespace-nowrap text-muted">
            {characteristic}
            {untrained && (unusable ? ' · unusable' : ' · untrained')}
          </span>
        </p>
        <Masteries roll={roll} />
        {/* The button's ::after covers the row, so that all of it opens. */}
        <Explained
          value={skill}
          className={classes(
            'min-h-6 font-display text-base outline-none after:absolute after:-inset-x-1.5 after:inset-y-0 after:rounded-md after:outline-accent hover:text-accent hover:after:bg-accent/8 focus-visible:after:outline-2 aria-expanded:after:bg-accent/8',
            untrained ? 'text-muted' : 'font-semibold',
          )}
        />
      </div>
      {bonuses.map(({ amount, when, source }, index) => (
        <p key={index} className="text-xs text-violet">
          {amount !== undefined && `${signed(amount)} `}
          {when} <span className="text-muted">({source})</span>
        </p>
      ))}
    </li>
  );
}

function Ladder(): ReactElement {
  const rules = useRules();
  return (
    <Card title="Difficulties" note="Skill + d100 to reach" className="break-inside-avoid">
      <Facts>
        {rules.tables.difficulties.map(({ name, target }) => (
          <Fact key={name} label={name}>
            {formatNumber(target)}
          </Fact>
        ))}
      </Facts>
    </Card>
  );
}

export function SkillsSection({ sheet }: { sheet: Sheet }): ReactElement {
  const fields = [...sheet.fields, { name: 'Technological abilities', skills: sheet.technological }];
  return (
    <>
      <p className="-mt-2 text-xs text-muted">
        <span className="text-violet">◆</span> is a mastery. An untrained skill’s penalty is already in its total; an
        unusable one cannot be rolled until it is trained.
      </p>
      <div className="gap-3 space-y-3 @xl:columns-2 @4xl:columns-3 @6xl:columns-4">
        {fields.map(({ name, skills }) => (
          <Card key={name} title={name} className="break-inside-avoid">
            <ul className="divide-y divide-line/60">
              {skills.map((skill) => (
                <SkillRow key={skill.id} skill={skill} />
              ))}
            </ul>
          </Card>
        ))}
        <Ladder />
      </div>
    </>
  );
}
