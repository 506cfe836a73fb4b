// What a simulation takes for granted. Screens show this without loading the simulator.

export const MOST_RUNS = 100_000;
/** A fight that is still going after this round is a draw. */
export const MOST_ROUNDS = 30;
export const REINFORCEMENTS_ROUND = 3;

export const TACTICS = [
  'Everyone starts with the wounds, ammunition and conditions that they have now, with shields up and the cells that they need running.',
  'Each picks a standing foe at random, and keeps at them until they fall. Nobody attacks the fallen.',
  'Each uses the weapon and the number of attacks that would do that foe the most damage on average, were both fresh. A creature makes as many as its stat block says.',
  'An empty gun is reloaded while clips last, and a jammed one is put aside. The prone stand up as soon as they have declared an action for it, and the trapped struggle.',
  'Everyone is within reach, at close range and in the open, and defends whenever they can. A counterattack counts only on the fighter’s own turn.',
  'A ship fires each manned gun once a round, all at one foe, and an empty gun takes a round to reload. With no gun left it strikes with its hull. It falls when it is wrecked or disabled.',
  'A mech fights under whoever has its controls. A drone that is out keeps to its orders and turns on whoever attacks it, but does not keep its side in the fight.',
  `Hidden reinforcements join in round ${REINFORCEMENTS_ROUND}, or sooner if the rest of their side has fallen.`,
  `To fall is to go below 0 life points or be knocked out. A side loses when all of it has fallen, and after ${MOST_ROUNDS} rounds it is a draw.`,
  `Ships take long to wreck, so a fight in which one is still flying after ${MOST_ROUNDS} rounds goes to the side that has lost the smaller share of its life.`,
];

export const LEFT_OUT = [
  'Movement, cover, aiming, called shots, manoeuvres, total attack and defence, and fatigue spent on a roll.',
  'Bursts and areas: each attack has one target. Grenades and launchers are used only in place of bare hands.',
  'Psychic powers, gifts and devices, unless they are a weapon that is ready to use, new orders to a drone, and a creature’s notes.',
  'A ship’s manoeuvres, shots at its modules, rerouting, repairs and chases. Those aboard attack only others aboard.',
  'First aid, putting out fires, running away and surrender.',
];
