import type { ReactElement } from 'react';
import { useTabs } from '#builder/screens/kit/use-tabs.tsx';
import { useCharacter } from '#documents/screens/open-character.ts';
import { DevicesTab, WorkshopTab } from '#systems/technomancy/devices/screens/tab.tsx';
import { DronesTab } from '#systems/technomancy/drones/screens/tab.tsx';
import { choicesOf } from '#systems/technomancy/stored.ts';
import { TechniquesTab } from '#systems/technomancy/techniques/screens/tab.tsx';

/** By the key of its list in the file. */
const TABS = [
  { id: 'techniques', label: 'Techniques', Tab: TechniquesTab },
  { id: 'devices', label: 'Devices', Tab: DevicesTab },
  { id: 'drones', label: 'Drones', Tab: DronesTab },
  { id: 'workshop', label: 'Workshop', Tab: WorkshopTab },
];

export function Step(): ReactElement {
  const choices = choicesOf(useCharacter());
  const countOf = (list: unknown): number => (Array.isArray(list) ? list.length : 0);
  const tabs = useTabs(
    'Subject',
    false,
    TABS.map(({ id, label }) => ({ id, label, count: countOf(choices[id]) })),
  );
  return (
    <>
      <div className="flex max-sm:[&_label]:px-1 max-sm:[&_label]:text-xs">{tabs.control}</div>
      {TABS.map(({ id, Tab }) => tabs.shows(id) && <Tab key={id} />)}
    </>
  );
}
