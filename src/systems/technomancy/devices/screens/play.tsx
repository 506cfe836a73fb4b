import type { ReactElement } from 'react';
import type { LiveFighter } from '#play/live-fighter.ts';
import { converterName } from '#systems/technomancy/devices/converters.ts';
import { devicesInPlay } from '#systems/technomancy/devices/play.ts';
import { ConverterInPlay } from './converter-in-play.tsx';
import { DeviceInPlay } from './device-in-play.tsx';
import { useBuilder } from './use-builder.ts';

export function DevicesInPlay({ fighter }: { fighter: LiveFighter }): ReactElement {
  const { rules, choices } = useBuilder();
  return (
    <>
      {devicesInPlay(fighter).map((one) => (
        <DeviceInPlay key={one.device.uid} fighter={fighter} one={one} />
      ))}
      {choices.workshop?.converters?.map((converter, index) => (
        <ConverterInPlay
          key={converter.uid}
          fighter={fighter}
          converter={converter}
          name={converterName(rules, choices, index)}
        />
      ))}
    </>
  );
}
