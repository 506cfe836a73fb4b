import { type ReactElement, useState } from 'react';
import { appendAt } from '#core/character/edits.ts';
import { reveal, useWantedPath } from '#ui/reveal.ts';
import { Section } from '#builder/screens/kit/section.tsx';
import { edit } from '#documents/screens/open-character.ts';
import { pathTo } from '#systems/technomancy/stored.ts';
import type { Design } from '#systems/technomancy/devices/schema.ts';
import { Converters } from './converter-list.tsx';
import { DesignList, Starters } from './design-list.tsx';
import { Designer } from './designer.tsx';
import { MadMachine } from './mad-machine.tsx';
import { useBuilder } from './use-builder.ts';

export function DevicesTab(): ReactElement {
  const { devices = [] } = useBuilder().choices;
  const [chosen, setChosen] = useState<string>();
  const [, , list, wanted] = useWantedPath() ?? [];
  const sought = list === 'devices' && typeof wanted === 'number' ? devices[wanted]?.uid : undefined;
  if (sought && sought !== chosen) setChosen(sought);
  const index = Math.max(
    0,
    devices.findIndex(({ uid }) => uid === chosen),
  );
  const device = devices[index];

  function start({ finished: _finished, uid: _uid, key: _key, ...design }: Design): void {
    edit('Start a design', (draft) => appendAt(draft, pathTo('devices'), design));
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

export function WorkshopTab(): ReactElement {
  return (
    <>
      <MadMachine />
      <Converters />
    </>
  );
}
