import { sample } from './import-character.ts';

const porter = { ...sample('hangar').robots[0], uid: 'porter' };

const walker = {
  ...porter,
  uid: 'walker',
  name: 'Walker',
  frame: 'big-frame',
  components: { 'pilot-compartment': 1, 'robot-weapon-system': 1 },
  pilot: { owner: true },
};

/** Mara Voss, with a robot that has an AI and a mech that she pilots. */
export const robotOwner = { ...sample('mara-voss'), id: 'mara', robots: [porter, walker] };

/** For `openFight`: she is aboard the mech. */
export const pilotAndMech = [
  { id: 'mara', name: 'Mara', side: 'party', character: robotOwner, aboard: 'walker', vitals: {} },
  { id: 'walker', name: 'Walker', side: 'party', machine: { file: robotOwner, uid: 'walker' }, vitals: {} },
];
