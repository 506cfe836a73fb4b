import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { useCharacter, useSheet } from '#documents/screens/open-character.ts';
import type { Rollable } from '#play/check.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import type { PlayRecord } from '#play/play-record.ts';
import { outlineOf } from '#sheet/model/outline.ts';
import { blocksIn, present, pullOut, sectionsFor } from '#sheet/model/parts.ts';
import { BlockView } from '#sheet/screens/blocks.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { classes } from '#ui/classes.ts';
import { AbilitiesCard } from './abilities-card.tsx';
import { ActionBar } from './action-bar.tsx';
import { CellsCard } from './cells-card.tsx';
import { Attacks, CombatCard, MainWeaponCard, OtherWeaponsCard } from './combat-cards.tsx';
import { ConditionsCard } from './conditions-card.tsx';
import { GearCard } from './gear-card.tsx';
import { LogCard } from './log-card.tsx';
import { ModuleCards } from './module-cards.tsx';
import { MovementCard } from './movement-card.tsx';
import { NotesCard } from './notes-card.tsx';
import { OWN_TABS, PLAY_PARTS } from './parts.ts';
import { StartRoll } from './roll-button.tsx';
import { RollDialog } from './roll-dialog.tsx';
import { SkillCards } from './skill-cards.tsx';
import { SwitchesCard } from './switches.tsx';
import { type Tab, Tabs, useTab } from './tabs.tsx';
import { VitalsPanel } from './vitals-panel.tsx';
import { DealingDialog } from './dealing-dialog.tsx';
import { UsesCard } from './uses/entry-use.tsx';
import { type Dealing, StartDealing } from './supplies.tsx';

const NOTES = { id: 'notes', name: 'Notes' };
const LOG = { id: 'log', name: 'Log' };

const COLUMN = 'flex min-w-0 flex-col gap-3 max-lg:contents';

interface PlaySheetProps {
  fighter: LiveFighter;
  record: PlayRecord;
  onUndo: () => void;
}

/** Everything side by side where there is room, and one tab at a time on a phone. */
export function PlaySheet({ fighter, record, onUndo }: PlaySheetProps): ReactElement {
  const { rules, sheet } = fighter;
  const { standalone, gear, technology, suit, armour: protection } = sheet;
  const [character, built] = [useCharacter(), useSheet()];
  const sections = useMemo(
    // Gear and armour are shown with the technology that works now.
    () =>
      sectionsFor(
        'screen',
        outlineOf(rules, character, { ...built, gear, technology, suit, armour: protection }).sections,
      ),
    [rules, character, built, gear, technology, suit, protection],
  );
  const modules = standalone ? [] : sheet.modules;
  const parts = PLAY_PARTS.filter(({ isShown }) => isShown(sheet));
  const added = present<Tab>(parts.map(({ id, name }) => name && { id, name }));
  const tabs = standalone ? [...added, LOG] : [...OWN_TABS, ...added, ...modules, NOTES, LOG];
  const [tab, setTab] = useTab(character.id ?? '', tabs);
  const [rollable, setRollable] = useState<Rollable>();
  const [dealing, setDealing] = useState<Dealing>();

  const inTab = (id: string, cards: ReactNode, className?: string): ReactNode => (
    <div key={id} className={classes('min-w-0 space-y-3 empty:hidden', tab !== id && 'max-lg:hidden', className)}>
      {cards}
    </div>
  );
  const partsOf = (wanted: string): ReactNode =>
    parts.map(({ id, Cards }, index) => id === wanted && <Cards key={index} fighter={fighter} />);
  const addedTabs = added.map(({ id }) => inTab(id, partsOf(id)));
  const log = inTab(LOG.id, <LogCard fighter={fighter} log={record.log} />);
  const [[armour]] = pullOut(blocksIn(sections, 'combat'), ['armour']);
  const [[senses, gifts]] = pullOut(blocksIn(sections, 'body'), ['senses', 'gifts']);

  const columns = standalone ? (
    <>
      <div className={classes(COLUMN, 'xl:col-span-3')}>{addedTabs}</div>
      {log}
    </>
  ) : (
    <>
      <div className={COLUMN}>
        {inTab(
          'fight',
          <>
            <Card title="Vitals" note={`Round ${(fighter.vitals.roundsPassed ?? 0) + 1}`}>
              <VitalsPanel fighter={fighter} />
            </Card>
            <MainWeaponCard fighter={fighter} />
            <CombatCard fighter={fighter} />
            <ConditionsCard fighter={fighter} />
            <SwitchesCard fighter={fighter} />
          </>,
        )}
      </div>
      <div className={COLUMN}>
        {inTab(
          'fight',
          <>
            {armour && (
              <div className="@container">
                <BlockView block={armour} />
              </div>
            )}
            <MovementCard fighter={fighter} />
            <OtherWeaponsCard fighter={fighter} />
            <CellsCard fighter={fighter} />
            {partsOf('fight')}
          </>,
        )}
        {addedTabs}
        {log}
      </div>
      {inTab(
        'skills',
        <>
          <SkillCards fighter={fighter} />
          {partsOf('skills')}
        </>,
      )}
      <div className={COLUMN}>
        {inTab(
          'gear',
          <>
            <GearCard fighter={fighter} blocks={blocksIn(sections, 'gear')} />
            <UsesCard fighter={fighter} />
            {partsOf('gear')}
          </>,
        )}
        {inTab(
          'abilities',
          <>
            <AbilitiesCard fighter={fighter} />
            {partsOf('abilities')}
            {present([senses, gifts]).map((block) => (
              <BlockView key={block.id} block={block} />
            ))}
          </>,
        )}
        {inTab(NOTES.id, <NotesCard />)}
      </div>
    </>
  );
  return (
    <StartRoll value={setRollable}>
      <StartDealing value={setDealing}>
        <Tabs tabs={tabs} chosen={tab} onChoose={setTab} />
        <main className="mx-auto w-full max-w-352 flex-1 p-3 wrap-break-word sm:px-6 lg:pt-4">
          <h2 className="sr-only">Play sheet</h2>
          <Attacks fighter={fighter}>
            <div className="flex gap-3 max-lg:flex-col lg:grid lg:grid-cols-2 lg:items-start xl:grid-cols-4">
              {columns}
            </div>
            {modules.map((module) => inTab(module.id, <ModuleCards fighter={fighter} module={module} />, 'lg:mt-5'))}
          </Attacks>
        </main>
        <ActionBar fighter={fighter} last={record.undo?.[0]?.text} onUndo={onUndo} />
        {rollable && <RollDialog fighter={fighter} rollable={rollable} onClose={() => setRollable(undefined)} />}
        {dealing && <DealingDialog dealing={dealing} onClose={() => setDealing(undefined)} />}
      </StartDealing>
    </StartRoll>
  );
}
