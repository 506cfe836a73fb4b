import type { ReactElement } from 'react';
import type { Path } from '#core/character/schema.ts';
import type { TechnologyLine } from '#systems/technology/lines.ts';
import { Switch } from '#ui/switch.tsx';
import { setAt } from '#builder/screens/kit/preview/pointing.ts';

export type Source = TechnologyLine['source'];

export const SOURCES: { value: Source; label: string; note: string }[] = [
  { value: 'new', label: 'New', note: 'At the full price.' },
  { value: 'used', label: 'Used', note: 'Second-hand: cheaper, but a fumble breaks it.' },
  { value: 'crafted', label: 'Crafted', note: 'You built it, and pay only for parts. It is listed for your GM.' },
];

export function setSource(name: string, path: Path, source: string): void {
  setAt(`Change the source of ${name}`, [...path, 'source'], source === 'new' ? undefined : source);
}

interface MountedProps {
  line: TechnologyLine;
  path: Path;
}

/** For technology on a machine, where what cannot run is reported, not refused. */
export function ActiveSwitch({ line: { name, state }, path }: MountedProps): ReactElement {
  const set = (on: boolean): void =>
    setAt(`Switch ${on ? 'on' : 'off'} ${name}`, [...path, 'active'], on ? undefined : false);
  return <Switch hideLabel label={`${name} active`} checked={state !== 'dormant'} onChange={set} />;
}
