import { type ReactElement, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { oneLine } from '#core/rules/format.ts';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/text-field.tsx';
import { Figures, type InPlay } from '#systems/sci-fi-additions/screens/parts.tsx';
import { stateOf } from '#systems/sci-fi-additions/stored.ts';
import { kitShelves } from '#systems/sci-fi-additions/kit/cards.ts';
import { lockOf, setLock } from '#systems/sci-fi-additions/kit/lock.ts';
import { profileOf } from '#systems/sci-fi-additions/kit/profile.ts';

export function LockCard({ fighter }: InPlay): ReactElement | undefined {
  const { rules, sheet, vitals, change } = fighter;
  const [typed, setTyped] = useState('');
  const lock = lockOf(fighter);
  if (!lock) return undefined;
  const { name, figures } = kitShelves(rules)
    .flatMap(({ cards }) => cards)
    .find(({ id }) => id === profileOf(sheet).hud?.id)!;
  const foe = oneLine(typed).trim();
  const note = lock.isOn ? 'Lock released' : `Locked on to ${foe || 'a foe'}`;
  return (
    <Card title={name} note={<Citation ruling="S28" />}>
      <div className="mb-2 flex items-end gap-2">
        {lock.isOn ? (
          <p className="min-w-0 flex-1 wrap-anywhere">
            <b className="font-semibold">Locked on to {oneLine(stateOf(vitals).lockedOn ?? 'a foe')}</b>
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
        <Button onClick={() => change((draft) => setLock(draft, lock, lock.isOn ? undefined : foe), note)}>
          {lock.isOn ? 'Release' : 'Lock on'}
        </Button>
      </div>
      <Figures of={name} figures={figures} />
    </Card>
  );
}
