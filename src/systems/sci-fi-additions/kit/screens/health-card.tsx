import type { ReactElement } from 'react';
import { Explained } from '#sheet/screens/explained.tsx';
import { Fold } from '#play/screens/attack/fold.tsx';
import { Pool } from '#play/screens/pool.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { lifeLeft } from '#play/standing.ts';
import { formatNumber } from '#core/rules/format.ts';
import { Button } from '#ui/button.tsx';
import { Notice } from '#ui/notice.tsx';
import { gameOf } from '#systems/sci-fi-additions/bridge.ts';
import { RisingRolls } from '#systems/sci-fi-additions/exposure/screens/fortitude-roll.tsx';
import type { InPlay } from '#systems/sci-fi-additions/screens/parts.tsx';
import { healthOf } from '#systems/sci-fi-additions/kit/health.ts';
import { sciFi } from '#systems/sci-fi-additions/commands.ts';
import { HitForm } from './hit-form.tsx';

export function HealthCard({ fighter }: InPlay): ReactElement {
  const { sheet, profile, send } = fighter;
  const system = gameOf(fighter.rules);
  const { defence, vitality, state } = healthOf(fighter);
  return (
    <Card title="Defence and vitality" rulings={['S5', 'S26', 'S43']}>
      <div className="space-y-2.5">
        {vitality > 0 ? (
          <Pool
            name="DEF"
            tone="accent"
            left={defence}
            total={profile.defence.total}
            least={1}
            onChange={(move, note) => send(sciFi.moveDefence(move), note)}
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
          total={profile.vitality.total}
          onChange={(move, note) => send(sciFi.moveVitality(move), note)}
        >
          A point lost to a hit or a hazard also takes <Explained value={profile.lifeEach} /> life points. You have{' '}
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
          <Button size="sm" onClick={() => send(sciFi.stabilise())}>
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
