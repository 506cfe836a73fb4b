import { systemsOf } from '#play/hooks.ts';
import { canDefend, loseLife, outOfAction, regenerationThat } from '#play/life.ts';
import { shieldUp } from '#play/shield.ts';
import { type Fighter, inPlay, lifeLeft, sparedBy } from '#play/standing.ts';
import { statusOf } from '#play/weapons.ts';
import type { Attacker, Defender, Side } from './sides.ts';

// A character as the resolver meets them.

function sideOf(fighter: Fighter): Side {
  const { name, vitals, sheet } = fighter;
  const knacks = sheet.suit ? sheet.knacks : { ...sheet.knacks, 'softens-blows': undefined };
  return { name, vitals, knacks, inPlay: (value, as, more) => inPlay(fighter, value, as, more) };
}

export function attackerOf(fighter: Fighter): Attacker {
  return {
    ...sideOf(fighter),
    hindrance: outOfAction(fighter)?.label,
    statusOf: (weapon) => statusOf(fighter, weapon),
    attacked(draft, attack) {
      for (const system of systemsOf(fighter)) system.attacked?.(fighter, draft, attack);
    },
  };
}

export function defenderOf(fighter: Fighter): Defender {
  const { values, armour, suit } = fighter.sheet;
  return {
    ...sideOf(fighter),
    value: (id) => values[id],
    armour(type) {
      const own = armour.find(({ id }) => id === type);
      const at = own && inPlay(fighter, own.protection).total;
      return { at, barrier: own?.barrier?.total, barrierAt: suit?.protection[type]?.total };
    },
    life: lifeLeft(fighter),
    loseLife: (draft, amount) => loseLife(fighter, draft, amount),
    shield: shieldUp(fighter),
    isHelpless: !canDefend(fighter),
    takesNoCriticals: !!regenerationThat(fighter, 'no-criticals'),
    sparedBy: (id, difficulty) => sparedBy(fighter, id, difficulty),
  };
}
