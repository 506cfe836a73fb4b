import { memo, type ReactElement } from 'react';
import { oneLine } from '#core/rules/format.ts';
import { RulesContext } from '#documents/screens/use-rules.ts';
import { StatBlock } from '#gm/creatures/screens/stat-block.tsx';
import type { Participant } from '#play/encounter/participant.ts';
import { weaponInHand } from '#play/initiative.ts';
import { factsOf, roundsLeft, statusOf } from '#play/weapons.ts';
import { Button } from '#ui/button.tsx';
import { tabsOf } from './fighter-cards.tsx';
import { Glance } from './glance.tsx';
import { CrewList } from './machine-figures.tsx';
import { ENCOUNTER_PARTS, type Open } from './parts.ts';

/** A character's weapon in hand, and their armour. */
function Arms({ fighter }: { fighter: Participant }): ReactElement {
  const weapon = weaponInHand(fighter);
  const left = weapon.clip && `${roundsLeft(fighter, weapon, statusOf(fighter, weapon).stock)} in the clip`;
  return (
    <p className="text-xs text-muted">
      <b className="font-semibold text-ink">{oneLine(weapon.name)}</b>{' '}
      {[...factsOf(weapon, weapon.specials), left].filter(Boolean).join(' · ')}
      <span className="mt-1 block">
        AT{' '}
        {fighter.sheet.ship?.armour.total ??
          fighter.sheet.armour.map((one) => `${one.abbreviation} ${one.protection.total}`).join(' · ')}
      </span>
    </p>
  );
}

interface SpotlightProps {
  fighter: Participant;
  isActing: boolean;
  onOpen: Open;
}

/** The figures of whoever acts, or whom the GM has marked, and the ways to their cards. */
export const Spotlight = memo(function Spotlight({ fighter, isActing, onOpen }: SpotlightProps): ReactElement {
  const { name, rules, sheet } = fighter;
  return (
    <RulesContext value={rules}>
      <section aria-label="Figures" className="panel flex min-h-0 flex-col pt-2.5 lg:max-h-7/10">
        <div className="flex items-baseline gap-2 px-3 pb-1">
          <h2 className="min-w-0 flex-1 truncate font-display text-base font-semibold">{name}</h2>
          {isActing && <span className="eyebrow text-accent">Acting</span>}
        </div>
        <div className="relative min-h-0 space-y-2 overflow-y-auto px-3 pb-2">
          {sheet.creature ? (
            <StatBlock rules={rules} creature={sheet.creature} live={<Glance fighter={fighter} />} />
          ) : (
            <>
              <Glance fighter={fighter} />
              <Arms fighter={fighter} />
              {sheet.ship && <CrewList ship={sheet.ship} />}
            </>
          )}
        </div>
        <div className="flex flex-wrap border-t p-1">
          {sheet.machine &&
            ENCOUNTER_PARTS.filter(({ isShown }) => isShown(sheet)).map((part) => (
              <Button
                key={part.name}
                size="sm"
                className="grow px-1.5! max-sm:min-h-11"
                onClick={() => onOpen(fighter, part)}
              >
                <part.Glyph /> {part.name}
              </Button>
            ))}
          {tabsOf(fighter).map(({ id, name: label }) => (
            <Button
              key={id}
              variant="ghost"
              size="sm"
              className="grow px-1.5! max-sm:min-h-11"
              onClick={() => onOpen(fighter, { cards: id })}
            >
              {label}
            </Button>
          ))}
        </div>
      </section>
    </RulesContext>
  );
});
