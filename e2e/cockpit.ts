import { BLANK } from './import-character.ts';

/** A hangar with one Heavy Fighter, whose pilot fires its gun. */
export const COCKPIT = {
  ...BLANK,
  name: 'Cockpit',
  hangar: { credits: 2_000_000, techPoints: 0 },
  ships: [
    {
      name: 'Gadfly',
      frame: 'heavy-fighter',
      pilot: { name: 'Rook', figures: { piloting: 120, defence: 90, initiative: 70, attack: 100 } },
      modules: [
        { id: 'twin-pulse-engine' },
        { id: 'fusion-reactor', size: 2 },
        { id: 'life-support' },
        { id: 'ship-weapon-system', mount: 'enormous', weapon: { id: 'hmg' } },
      ],
    },
  ],
};
