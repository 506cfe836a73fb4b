import type { ReactElement } from 'react';
import { Components } from './components.tsx';
import { Frames } from './frames.tsx';
import { Mind } from './mind.tsx';
import { Arrays, WeaponSystems } from './mounts.tsx';
import { Panels } from './panels.tsx';
import { Pilot, Workshop } from './workshop.tsx';

export function RobotBuild(): ReactElement {
  return (
    <>
      <Frames />
      <Components />
      <Pilot />
      <WeaponSystems />
      <Arrays />
      <Mind />
      <Panels />
      <Workshop />
    </>
  );
}
