import type { ReactElement } from 'react';
import { Citation } from '../../../../components/citation.tsx';
import { Explained } from '../../../../components/explained.tsx';
import { Fold } from '../../../../components/play/attack/fold.tsx';
import { Pool } from '../../../../components/play/pool.tsx';
import { Card } from '../../../../components/sheet/card.tsx';
import { lifeLeft } from '../../../../engine/play/standing.ts';
import { formatNumber } from '../../../../rules/format.ts';
import { Button } from '../../../../ui/button.tsx';
import { Notice } from '../../../../ui/notice.tsx';
import { gameOf } from '../../bridge.ts';
import { RisingRolls } from '../../exposure/screens/fortitude-roll.tsx';
import type { InPlay } from '../../screens/parts.tsx';
import { stateIn } from '../../stored.ts';
import { healthOf, setVitalityLost } from '../health.ts';
import { profileOf } from '../profile.ts';
import { HitForm } from './hit-form.tsx';

export function HealthCard({ fighter }: InPlay): ReactElement {
  const { sheet, change } = fighter;
  const system = gameOf(fighter.rules);
  const full = profileOf(sheet);
  const { defence, vitality, state } = healthOf(fighter);
  return (
    <Card title="Defence and vitality" note={<Citation rulings={['S5', 'S26', 'S43']} />}>
      <div className="space-y-2.5">
        {vitality > 0 ? (
          <Pool
            name="DEF"
            tone="accent"
            left={defence}
            total={full.defence.total}
            least={1}
            onChange={(move, note) =>
              change((draft) => void (stateIn(draft).defenceLost = move(stateIn(draft).defenceLost)), note)
            }
          />
        ) : (
          <p>
            <span className="block text-xs font-medium text-muted">DEF</span>None, while you have no VIT
          </p>
        )}
        <Pool
          name="VIT"
          tone="good"
          left={vitality}
          total={full.vitality.total}
          onChange={(move, note) =>
            change((draft) => setVitalityLost(fighter, draft, move(stateIn(draft).vitalityLost)), note)
          }
        >
          A point lost to a hit or a hazard also takes <Explained value={full.lifeEach} /> life points. You have{' '}
          <b className="font-semibold text-ink">
            {formatNumber(lifeLeft(fighter))} of {formatNumber(sheet.values['life-points'].total)}
          </b>
          .
        </Pool>
        <div role="status" className="empty:hidden">
          {state === 'down' && <Notice tone="todo">You have no VIT left, but are not dying.</Notice>}
          {state === 'dying' && <Notice tone="error">Dying, by the count of {system}. More harm kills you.</Notice>}
          {state === 'dead' && <Notice tone="error">Dead, by the count of {system}.</Notice>}
        </div>
        <RisingRolls fighter={fighter} peril="dying" />
        {state === 'dying' && (
          <Button size="sm" onClick={() => change((draft) => delete stateIn(draft).dying, 'Stabilised')}>
            Stabilised
          </Button>
        )}
      </div>
      <Fold title="Take a hit">
        <HitForm fighter={fighter} />
      </Fold>
    </Card>
  );
}
