import { type ReactElement, use } from 'react';
import { useStore } from 'zustand';
import { allOf } from '#core/rules/format.ts';
import { FileContext } from '#documents/screens/open-character.ts';
import { knownCrews } from '#systems/machines/known-crew.ts';
import type { Machine } from '#systems/machines/machine.ts';
import { handsOn } from '#systems/machines/ship/stations.ts';

/** Which figures of the other characters in a crew a sheet shows. Only an open file has their present ones. */
export function CrewNote({ machine }: { machine: Machine }): ReactElement | undefined {
  const known = useStore(knownCrews)[use(FileContext)?.id ?? ''];
  const hands = machine.kind === 'ship' ? handsOn(machine) : machine.pilot ? [machine.pilot] : [];
  const names = (isKnown: boolean): string =>
    allOf(hands.flatMap(({ who, name, source }) => (source === 'copy' && !!known?.has(who) === isKnown ? name : [])));
  const [present, stored] = [names(true), names(false)];
  if (!present && !stored) return undefined;
  return (
    <p className="text-xs text-muted">
      {present && `Worked out with the present figures of ${present}. `}
      {stored && `The figures of ${stored} are those that came with the file.`}
    </p>
  );
}
