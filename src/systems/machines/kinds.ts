import { nameIn } from '#core/engine/describe/figures.ts';
import { signed } from '#core/rules/format.ts';
import type { System } from '#core/system.ts';
import { shipModuleEffect } from './ship/sheet.ts';

export const kinds: System['kinds'] = {
  'ship-frame': {
    figures: ({ starships }, { size, manoeuvre, mass, slots }) => ({
      Size: nameIn(starships.sizes, size),
      Manoeuvre: manoeuvre,
      Mass: mass,
      Slots: slots,
    }),
  },
  'ship-module': {
    figures: (_, { slots, power, role, gives }) => ({
      Slots: slots ?? '1 or more, each at the price',
      'Power drawn': power,
      Gives: gives !== undefined && shipModuleEffect(role, gives),
    }),
  },
  'robot-frame': { figures: (_, { check, manoeuvre, mass }) => ({ Check: check, Manoeuvre: manoeuvre, Mass: mass }) },
  'robot-component': { figures: (_, { check }) => ({ Check: signed(check) }) },
  'access-panel': { figures: (_, { difficulty }) => ({ 'Security check': difficulty ?? 'Wireless only' }) },
};
