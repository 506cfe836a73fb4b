import { collection } from '#documents/collection.ts';
import { readWith } from '#documents/exchange/read-with.ts';
import type { Importing } from '#documents/importing.ts';
import { joinWounds, note, takeBack } from './carry.ts';
import { type WoundEvent, type Wounds, woundsSchema } from './record.ts';

export const wounds = collection<Wounds>({
  kind: 'wounds',
  read: readWith(woundsSchema),
  nameOf: ({ name }) => `The wounds of ${name}`,
});

/** `id` is their review's. */
export function noteFor(id: string, name: string, event: WoundEvent): void {
  wounds.change(id, (draft) => note(Object.assign(draft, { name }), event), { version: 1, name, events: [] });
}

/** For everyone whom it touched. */
export function takeBackEvent(event: string): void {
  for (const { id } of wounds.all()) if (wounds.dataOf(id)) wounds.change(id, (draft) => takeBack(draft, event));
}

export const WOUNDS_IMPORT: Importing = {
  join(id, data, isLater) {
    const arriving = woundsSchema.safeParse(data).data;
    return !!arriving && !!wounds.dataOf(id) && wounds.change(id, (draft) => joinWounds(draft, arriving, isLater));
  },
};
