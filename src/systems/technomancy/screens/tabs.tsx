import type { ReactElement } from 'react';
import { useTabs } from '#builder/screens/kit/use-tabs.tsx';
import { useCharacter } from '#documents/screens/open-character.ts';
import { Converters } from '#systems/technomancy/devices/screens/converter-list.tsx';
import { MadMachine } from '#systems/technomancy/devices/screens/mad-machine.tsx';
import { DevicesTab } from '#systems/technomancy/devices/screens/tab.tsx';
import { DronesTab } from '#systems/technomancy/drones/screens/tab.tsx';
import { choicesOf } from '#systems/technomancy/stored.ts';
import { TechniquesTab } from '#systems/technomancy/techniques/screens/tab.tsx';

export function Step(): ReactElement {
  const { techniques = [], devices = [], drones = [] } = choicesOf(useCharacter());
  const { control, shows } = useTabs('Subject', false, [
    { id: 'techniques', label: 'Techniques', count: techniques.length },
    { id: 'devices', label: 'Devices', count: devices.length },
    { id: 'drones', label: 'Drones', count: drones.length },
    { id: 'workshop', label: 'Workshop', count: 0 },
  ]);
  return (
    <>
      <div className="flex max-sm:[&_label]:px-1 max-sm:[&_label]:text-xs">{control}</div>
      {shows('techniques') && <TechniquesTab />}
      {shows('devices') && <DevicesTab />}
      {shows('drones') && <DronesTab />}
      {shows('workshop') && <MadMachine />}
      {shows('workshop') && <Converters />}
    </>
  );
}
