import type { ReactElement } from 'react';
import { Clip } from '../../components/play/clip.tsx';
import { ConditionsCard } from '../../components/play/conditions-card.tsx';
import { Switches } from '../../components/play/switches.tsx';
import { VitalsPanel } from '../../components/play/vitals-panel.tsx';
import { Card } from '../../components/sheet/card.tsx';
import { weaponKey } from '../../engine/play/standing.ts';
import type { LiveFighter } from '../../store/fighter.ts';

/** Everything about a fighter that the GM can change by hand. */
export function FighterState({ fighter }: { fighter: LiveFighter }): ReactElement {
  const { sheet, vitals, change } = fighter;
  const bonuses = sheet.situational.filter(({ amount }) => amount);
  return (
    <div className="space-y-3">
      <VitalsPanel fighter={fighter} />
      <ConditionsCard fighter={fighter} />
      {sheet.weapons.map(
        (weapon, index) =>
          weapon.clip && (
            <Card key={index} title={weapon.name}>
              <Clip weapon={weapon} id={weaponKey(sheet, weapon)} damage={vitals} change={change} />
            </Card>
          ),
      )}
      {bonuses.length > 0 && (
        <Card title="Only at times" note="They count while they are on">
          <Switches fighter={fighter} bonuses={bonuses} />
        </Card>
      )}
    </div>
  );
}
