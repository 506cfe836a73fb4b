import { type ReactElement, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { Card } from '#sheet/screens/card.tsx';
import { oneLine } from '#core/rules/format.ts';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/text-field.tsx';
import { Figures, type InPlay } from '#systems/sci-fi-additions/screens/parts.tsx';
import { kitCards } from '#systems/sci-fi-additions/kit/cards.ts';
import { lockOf } from '#systems/sci-fi-additions/kit/lock.ts';
import { sciFi } from '#systems/sci-fi-additions/commands.ts';
import { withId } from '#core/rules/lookups.ts';

export function LockCard({ fighter }: InPlay): ReactElement | undefined {
  const { rules, profile, state, send } = fighter;
  const [typed, setTyped] = useState('');
  const lock = lockOf(fighter);
  if (!lock) return undefined;
  const { name, figures } = withId(kitCards(rules), profile.hud?.id)!;
  return (
    <Card title={name} rulings={['S28']}>
      <div className="mb-2 flex items-end gap-2">
        {lock.isOn ? (
          <p className="min-w-0 flex-1 wrap-anywhere">
            <b className="font-semibold">Locked on to {oneLine(state.lockedOn ?? 'a foe')}</b>
            <span className="block text-xs text-muted">It counts in your attacks until you release it.</span>
          </p>
        ) : (
          <TextField
            label="Foe"
            className="flex-1"
            maxLength={LIMITS.lineLength}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        )}
        <Button onClick={() => send(sciFi.setLock(lock.isOn ? undefined : oneLine(typed).trim()))}>
          {lock.isOn ? 'Release' : 'Lock on'}
        </Button>
      </div>
      <Figures of={name} figures={figures} />
    </Card>
  );
}
