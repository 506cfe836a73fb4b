import { type ReactElement, useState } from 'react';
import { addAt } from '#builder/screens/kit/preview/pointing.ts';
import { Section } from '#builder/screens/kit/section.tsx';
import type { Design } from '#systems/technomancy/devices/schema.ts';
import { useTechnomancer } from '#systems/technomancy/screens/parts.tsx';
import { pathTo } from '#systems/technomancy/stored.ts';
import { reveal, useWantedPath } from '#ui/reveal.ts';
import { DesignList, Starters } from './design-list.tsx';
import { Designer } from './designer.tsx';

export function DevicesTab(): ReactElement {
  const { devices = [] } = useTechnomancer().choices;
  const [chosen, setChosen] = useState<string>();
  const [, , list, wanted] = useWantedPath() ?? [];
  const sought = list === 'devices' && typeof wanted === 'number' ? devices[wanted]?.uid : undefined;
  if (sought && sought !== chosen) setChosen(sought);
  const device = devices.find(({ uid }) => uid === chosen) ?? devices[0];
  const index = devices.indexOf(device!);

  function start({ finished: _finished, uid: _uid, key: _key, ...design }: Design): void {
    addAt('Start a design', pathTo('devices'), design);
    reveal(pathTo('devices', devices.length, 'name'));
  }
  return (
    <>
      {device && (
        <Section title="Your designs" note="A draft costs nothing until you mark it finished.">
          <DesignList devices={devices} chosen={index} onChoose={setChosen} />
          <Designer key={device.uid} device={device} path={pathTo('devices', index)} onDuplicate={start} />
        </Section>
      )}
      <Section
        title={device ? 'Start another' : 'Start a design'}
        note="From nothing, or from one that you can change."
      >
        <Starters onStart={start} />
      </Section>
    </>
  );
}
