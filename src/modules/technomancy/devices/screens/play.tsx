import type { ReactElement } from 'react';
import type { LiveFighter } from '../../../../store/fighter.ts';
import { converterName } from '../converters.ts';
import { devicesInPlay } from '../play.ts';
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
