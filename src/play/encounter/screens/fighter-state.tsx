import { type ReactElement, Suspense } from 'react';
import { CellsCard } from '#play/screens/cells-card.tsx';
import { WeaponClip } from '#play/screens/clip.tsx';
import { ConditionsCard } from '#play/screens/conditions-card.tsx';
import { SwitchesCard } from '#play/screens/switches.tsx';
import { VitalsPanel } from '#play/screens/vitals-panel.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { allOf } from '#core/rules/format.ts';
import { loadedModule } from '#documents/modules.ts';
import { Notice } from '#ui/notice.tsx';
import type { Participant } from '#play/encounter/participant.ts';

/** Everything about a fighter that the GM can change by hand. */
export function FighterState({ fighter }: { fighter: Participant }): ReactElement {
  const { sheet } = fighter;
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
      <SwitchesCard fighter={fighter} />
      {fighter.entry.side === 'party' && sheet.modules.length > 0 && (
        <Notice tone="hint" compact>
          The rest of {allOf(sheet.modules.map(({ name }) => name))} is on the player’s own play sheet.
        </Notice>
      )}
    </div>
  );
}
