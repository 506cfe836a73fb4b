import { ROBOT_ICON } from '#systems/machines/robot/robots.ts';

/** What the Hangar step says of each kind of machine, and its list in the file. */
export const KINDS = {
  ship: {
    list: 'ships',
    icon: 'spaceship',
    about: 'Choose a frame, fill its slots with modules, and fit reactors to power them.',
  },
  robot: {
    list: 'robots',
    icon: ROBOT_ICON,
    about:
      'Choose a frame, add components, and give it an AI or a pilot. The harder it is to build, the more it costs.',
  },
};
