import { type ReactElement, useState } from 'react';
import type { PlayRecord } from '#play/play-record.ts';
import { AttackDialog } from './attack/attack-dialog.tsx';
import { CellsCard } from './cells-card.tsx';
import { ConditionsCard } from './conditions-card.tsx';
import { HazardDialog } from './hazards/hazard-dialog.tsx';
import { ModuleCards } from './module-cards.tsx';
import { SwitchesCard } from './switches.tsx';
import { VitalsPanel } from './vitals-panel.tsx';
import { Card } from '#sheet/screens/card.tsx';
import type { Rollable } from '#play/check.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { classes } from '#ui/classes.ts';
import { Segmented } from '#ui/segmented.tsx';
import { ActionBar } from './action-bar.tsx';
import { OwnAttack } from './own-attack.tsx';
import { CombatCards } from './combat-cards.tsx';
import { LogCard } from './log-card.tsx';
import { RestDialog } from './rest-dialog.tsx';
import { reviveInBuild } from './revival.ts';
import { StartRoll } from './roll-button.tsx';
import { RollDialog } from './roll-dialog.tsx';
import { SkillCards } from './skill-cards.tsx';
import { play } from '#play/fighter-commands.ts';
import { PLAY_PARTS } from './parts.ts';
import { optionsFrom } from '#ui/select.tsx';

interface PlaySheetProps {
  fighter: LiveFighter;
  record: PlayRecord;
  onUndo: () => void;
}

/** Three columns where there is room, and one part at a time on a phone. */
export function PlaySheet({ fighter, record, onUndo }: PlaySheetProps): ReactElement {
  const { standalone } = fighter.sheet;
  const modules = standalone ? [] : fighter.sheet.modules;
  const added = PLAY_PARTS.filter(({ isShown }) => isShown(fighter.sheet));
  const own = standalone
    ? []
    : [
        { id: 'fight', name: 'Fight' },
        { id: 'skills', name: 'Skills' },
      ];
  const parts = optionsFrom([...own, ...modules, ...added, { id: 'log', name: 'Log' }]);
  const [chosen, setPart] = useState<string>();
  const part = (parts.find(({ value }) => value === chosen) ?? parts[0]!).value;
  const [rollable, setRollable] = useState<Rollable>();
  const [weapon, setWeapon] = useState<Weapon>();
  const [dialog, setDialog] = useState<'defend' | 'hazards' | 'rest'>();
  const close = (): void => setDialog(undefined);
  const shownIn = (one: string): string => classes('min-w-0 space-y-3 empty:hidden', part !== one && 'max-lg:hidden');
  return (
    <StartRoll value={setRollable}>
      <main className="mx-auto w-full max-w-352 flex-1 p-3 wrap-break-word sm:px-6 lg:pt-5">
        <h2 className="sr-only">Play sheet</h2>
        <Segmented
          label="Show"
          className={classes('mb-3 w-full lg:hidden', parts.length > 4 && 'max-sm:*:px-1.5 max-sm:*:text-xs')}
          value={part}
          onChange={setPart}
          options={parts}
        />
        <div className="flex gap-3 max-lg:flex-col lg:grid lg:grid-cols-3 lg:items-start">
          <div className="flex min-w-0 flex-col gap-3 max-lg:contents">
            {!standalone && (
              <div className={shownIn('fight')}>
                <Card title="Vitals" note={`Round ${(fighter.vitals.roundsPassed ?? 0) + 1}`}>
                  <VitalsPanel fighter={fighter} />
                </Card>
                <ConditionsCard fighter={fighter} />
              </div>
            )}
            <div className={shownIn('log')}>
              <LogCard log={record.log} />
            </div>
          </div>
          <div
            className={classes('flex min-w-0 flex-col gap-3 max-lg:contents', standalone && 'order-first col-span-2')}
          >
            {!standalone && (
              <div className={shownIn('fight')}>
                <CombatCards fighter={fighter} onAttack={setWeapon} />
                <SwitchesCard fighter={fighter} />
                <CellsCard fighter={fighter} />
              </div>
            )}
            {added.map(({ id, Cards }) => (
              <div key={id} className={shownIn(id)}>
                <Cards fighter={fighter} />
              </div>
            ))}
          </div>
          {!standalone && (
            <div className={shownIn('skills')}>
              <SkillCards fighter={fighter} />
            </div>
          )}
        </div>
        {modules.map((module) => (
          <div key={module.id} className={classes(shownIn(module.id), 'lg:mt-5')}>
            <ModuleCards fighter={fighter} module={module} />
          </div>
        ))}
      </main>
      <ActionBar fighter={fighter} last={record.undo?.[0]?.text} onUndo={onUndo} onOpen={setDialog} />
      {rollable && <RollDialog fighter={fighter} rollable={rollable} onClose={() => setRollable(undefined)} />}
      {weapon && <OwnAttack fighter={fighter} weapon={weapon} onClose={() => setWeapon(undefined)} />}
      {dialog === 'defend' && (
        <AttackDialog defender={fighter} onApply={(plan) => fighter.send(play.defend(plan))} onClose={close} />
      )}
      {dialog === 'hazards' && <HazardDialog fighter={fighter} onClose={close} onEdit={reviveInBuild} />}
      {dialog === 'rest' && <RestDialog fighter={fighter} onClose={close} />}
    </StartRoll>
  );
}
