import { Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Item } from '#core/blocks.ts';
import { appendAt, writeAt } from '#core/character/edits.ts';
import { editThing, useHasFile } from '#documents/screens/open-character.ts';
import { Card } from '#sheet/screens/card.tsx';
import { type Journey, MOST_JOURNEYS } from '#systems/machines/schema/ship.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { IconButton } from '#ui/icon-button.tsx';
import { toast } from '#ui/toast.tsx';
import { JourneyForm } from './journey-form.tsx';

/** `items` are the ship's journeys as the sheet lists them. */
export function JourneyCard({ ship, items = [] }: { ship: ShipSheet; items?: Item[] }): ReactElement {
  const hasFile = useHasFile();
  // A new count gives a fresh form.
  const [form, setForm] = useState<{ count: number; uid?: string }>({ count: 0 });
  const open = (uid?: string): void => setForm({ count: form.count + 1, uid });
  const kept = ship.journeys.find(({ uid }) => uid && uid === form.uid);

  function keep(journey: Journey): void {
    if (!kept && items.length >= MOST_JOURNEYS) return toast(`A ship keeps up to ${MOST_JOURNEYS} journeys.`);
    editThing(kept?.uid ?? ship.uid, kept ? 'Change a journey' : 'Keep a journey', (draft, found) => {
      const path = kept ? found : [...found, 'journeys', ship.journeys.length];
      if (!kept) appendAt(draft, path.slice(0, -1), { lightYears: journey.lightYears });
      for (const [key, value] of Object.entries(journey)) writeAt(draft, [...path, key], value);
    });
    return open();
  }
  const remove = ({ id, name }: Item): unknown =>
    editThing(id, `Remove ${name}`, (draft, path) => writeAt(draft, path, undefined));
  return (
    <Card
      title="Journeys"
      note="A ship cannot fold inside a gravity well"
      className={items.length > 0 ? undefined : 'print:hidden'}
    >
      {items.length > 0 && (
        <ul className="mb-3 divide-y divide-line/60 border-b border-line/60">
          {items.map((item) => (
            <li key={item.id} aria-label={item.name} className="flex items-center gap-1 py-1.5">
              <p className="min-w-0 flex-1 wrap-anywhere">
                <bdi className="block font-semibold">{item.name}</bdi>
                <span className="text-xs text-muted normal-nums">{item.detail}</span>
              </p>
              <b className="px-2 text-right font-display font-semibold">{item.figures?.[0]?.text ?? '–'}</b>
              {hasFile && (
                <div className="flex print:hidden">
                  <IconButton label={`Change ${item.name}`} onClick={() => open(item.id)}>
                    <Pencil />
                  </IconButton>
                  <IconButton label={`Remove ${item.name}`} onClick={() => remove(item)}>
                    <Trash2 />
                  </IconButton>
                </div>
              )}
            </li>
          ))}
        </ul>
      )}
      <JourneyForm
        key={`${form.count}/${kept?.uid}`}
        ship={ship}
        kept={kept}
        onKeep={hasFile ? keep : undefined}
        onCancel={() => open()}
      />
    </Card>
  );
}
