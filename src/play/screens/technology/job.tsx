import { type ReactElement, type ReactNode, useState } from 'react';
import { asPercentage } from '#core/engine/roll-odds.ts';
import { formatCredits, formatNumber } from '#core/rules/format.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { RollPanel } from '#play/screens/roll-panel.tsx';
import { Switches } from '#play/screens/switches.tsx';
import { UnderFireChip } from '#play/screens/under-fire-chip.tsx';
import { attempt, type Attempt, chanceOf, skillCheck } from '#play/technology/jobs.ts';
import { Explained } from '#sheet/screens/explained.tsx';
import type { Work } from '#systems/technology/work.ts';

function Figure({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div className="min-w-0 flex-auto rounded-lg bg-raised px-1 py-1 text-center">
      <dt className="text-[0.6875rem] text-muted">{name}</dt>
      <dd className="font-display text-base font-semibold">{children}</dd>
    </div>
  );
}

interface JobProps {
  fighter: LiveFighter;
  name: string;
  work: Work;
  /** Whether it starts as done under fire. */
  isUnderFire?: boolean;
  onResult: (result: Attempt, underFire: boolean) => void;
}

/** What a piece of work takes, its exact chance, and its roll. Work of hours is never done under fire. */
export function Job({ fighter, name, work, isUnderFire, onResult }: JobProps): ReactElement {
  const { skill, check: target, hours, credits, bonus } = work;
  const [underFire, setUnderFire] = useState(isUnderFire ?? (!hours && credits === 0));
  const check = skillCheck(fighter, skill, underFire, bonus);
  return (
    <div className="space-y-2">
      <dl className="flex flex-wrap gap-1">
        <Figure name={check.name}>
          <Explained value={{ ...check, id: '', situational: [] }} of={name} />
        </Figure>
        <Figure name="To reach">
          <Explained value={target} of={name} />
        </Figure>
        <Figure name="Chance">{asPercentage(chanceOf(check, target.total))}</Figure>
        {hours && (
          <Figure name="Hours">
            <Explained value={hours} of={name}>
              {formatNumber(hours.total)}
            </Explained>
          </Figure>
        )}
        {credits > 0 && <Figure name="Parts">{formatCredits(credits)}</Figure>}
      </dl>
      {!hours && <UnderFireChip fighter={fighter} skill={skill} isOn={underFire} onChange={setUnderFire} />}
      <Switches fighter={fighter} bonuses={fighter.sheet.values[skill]!.situational} />
      <RollPanel
        name={`${check.name} for ${name}`}
        procedure={attempt(fighter, check, target.total)}
        onResult={(result) => onResult(result, underFire)}
      />
    </div>
  );
}
