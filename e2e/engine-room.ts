import { BLANK } from './import-character.ts';

const array = (...ids) => ({ id: 'ship-tech-array', technology: ids.map((id) => ({ id })) });

/** A hangar with one ship, which has something for its engineer and its arrays to do. */
export const ENGINE_ROOM = {
  ...BLANK,
  name: 'Engine room',
  hangar: { credits: 2_000_000, techPoints: 200 },
  ships: [
    {
      name: 'Kestrel',
      frame: 'missile-ship',
      crew: 3,
      pilot: { name: 'Ines', figures: { piloting: 120, defence: 90 } },
      engineer: { name: 'Dov', figures: { computers: 90, repair: 70 } },
      operator: { name: 'Eun', figures: { computers: 60, notice: 80 } },
      modules: [
        { id: 'flow-engine' },
        { id: 'fusion-reactor', size: 5 },
        { id: 'life-support' },
        { id: 'ship-weapon-system', weapon: { id: 'hmg' } },
        array('personal-shield'),
        array('stealth-field-generator'),
        array('nanoparticle-spray'),
      ],
    },
  ],
};
