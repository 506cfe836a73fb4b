import { type ReactElement, Suspense } from 'react';
import { CellsCard } from '../../components/play/cells-card.tsx';
import { WeaponClip } from '../../components/play/clip.tsx';
import { ConditionsCard } from '../../components/play/conditions-card.tsx';
import { Switches } from '../../components/play/switches.tsx';
import { VitalsPanel } from '../../components/play/vitals-panel.tsx';
import { Card } from '../../components/sheet/card.tsx';
import { hasSwitch } from '../../engine/play/switches.ts';
import { allOf } from '../../rules/format.ts';
import { loadedModule } from '../../store/modules.ts';
import { Notice } from '../../ui/notice.tsx';
import type { Participant } from './participant.ts';

/** Everything about a fighter that the GM can change by hand. */
export function FighterState({ fighter }: { fighter: Participant }): ReactElement {
  const { sheet } = fighter;
  const bonuses = sheet.situational.filter(hasSwitch);
  return (
    <div className="space-y-3">
      <VitalsPanel fighter={fighter} />
      <ConditionsCard fighter={fighter} />
      {sheet.weapons.map(
        (weapon) =>
          weapon.clip && (
            <Card key={weapon.key} title={weapon.name}>
              <WeaponClip fighter={fighter} weapon={weapon} />
            </Card>
          ),
      )}
      <CellsCard fighter={fighter} />
      {sheet.modules.map(({ id }) => {
        const Cards = loadedModule(id)?.InEncounter;
        return <Suspense key={id}>{Cards && <Cards fighter={fighter} />}</Suspense>;
      })}
      {bonuses.length > 0 && (
        <Card title="Only at times" note="They count while they are on">
          <Switches fighter={fighter} bonuses={bonuses} />
        </Card>
      )}
      {fighter.entry.side === 'party' && sheet.modules.length > 0 && (
        <Notice tone="hint" compact>
          The rest of {allOf(sheet.modules.map(({ name }) => name))} is on the player’s own play sheet.
        </Notice>
      )}
    </div>
  );
}
