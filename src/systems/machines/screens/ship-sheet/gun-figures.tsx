import type { ReactElement } from 'react';
import type { Gun } from '#systems/machines/ship/sheet.ts';
import { Explained } from '#sheet/screens/explained.tsx';
import { KeywordChip } from '#sheet/screens/row-details.tsx';

export function GunFigures({ gun }: { gun: Gun }): ReactElement {
  const { name, attack, damage, damageType, penetration, clip, reload, specials, notes } = gun;
  const figures = {
    Attack: attack,
    Damage: damage,
    'AT ignored': penetration,
    [clip?.name ?? '']: clip,
    'Reload actions': reload,
  };
  return (
    <div className="flex flex-wrap items-baseline gap-x-4 gap-y-1 text-xs">
      {Object.entries(figures).map(
        ([label, value]) =>
          value && (
            <span key={label} className="text-muted">
              {label}{' '}
              <b className="font-display text-base font-semibold text-ink">
                <Explained value={value} of={name} />
              </b>{' '}
              {value === damage && damageType}
            </span>
          ),
      )}
      {specials.map((special) => (
        <KeywordChip key={special.id} keyword={special} />
      ))}
      {notes.length > 0 && <p className="min-w-0 text-muted">{notes.join(' · ')}</p>}
    </div>
  );
}
