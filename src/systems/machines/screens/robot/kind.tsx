import type { ReactElement } from 'react';
import { ROBOT_ICON } from '#systems/machines/robot/robots.ts';
import type { MachineKind } from '#systems/machines/screens/machine-kind.ts';
import { Components } from './components.tsx';
import { Frames } from './frames.tsx';
import { Mind } from './mind.tsx';
import { Arrays, WeaponSystems } from './mounts.tsx';
import { Panels } from './panels.tsx';
import { Pilot, Workshop } from './workshop.tsx';

function Build(): ReactElement {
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

export const robotKind: MachineKind = {
  kind: 'robot',
  list: 'robots',
  icon: ROBOT_ICON,
  about: 'Choose a frame, add components, and give it an AI or a pilot. The harder it is to build, the more it costs.',
  Build,
};
