import type { Sheet } from '#core/engine/sheet.ts';
import { remembered } from '#core/rules/remembered.ts';
import { type Attack, qualityWith } from '#play/attack/attack.ts';
import { bestRound } from '#play/attack/best-round.ts';
import { oddsOfAttack } from '#play/attack/odds.ts';
import { attackerOf, defenderOf } from '#play/attack/plan.ts';
import type { Built } from '#play/encounter/participant.ts';

/** A way to spend a turn attacking. The weapon and a launcher's grenade are named by their `key`. */
export interface Means {
  weapon: string;
  grenade?: string;
  attacks: number;
  /** Those of them that cost a penalty. */
  extraAttacks: number;
}

function measured(attack: Attack, { creature }: Sheet): Means & { damage: number } {
  const keys = { weapon: attack.weapon.key, grenade: attack.grenade?.key };
  if (creature) {
    const attacks = creature.attacksPerRound ?? 1;
    return { ...keys, attacks, extraAttacks: 0, damage: oddsOfAttack(attack).damage };
  }
  const { attacks, damage } = bestRound(attack);
  return { ...keys, attacks: attacks.length, extraAttacks: attacks.length - 1, damage };
}

function ranked(own: Built, foe: Built): Means[] {
  const { rules, sheet } = own;
  const attacker = attackerOf({ ...own, name: '', vitals: {} });
  const defender = defenderOf({ ...foe, name: '', vitals: {} });
  const grenades = sheet.weapons.filter(({ category }) => category === 'explosive');
  const all = sheet.weapons.flatMap((weapon): Attack[] => {
    const attack = { rules, attacker, defender, weapon, situation: {} };
    return qualityWith(attack, 'launches') ? grenades.map((grenade) => ({ ...attack, grenade })) : [attack];
  });
  // Everyone has bare hands. They come first on a sheet, and last here among weapons that do alike.
  const [hands, ...others] = all.map((attack) => measured(attack, sheet));
  const best = [...others, hands!].toSorted((a, b) => b.damage - a.damage);
  const isExplosive = ({ weapon, grenade = weapon }: Means): boolean => grenades.some(({ key }) => key === grenade);
  const better = best.slice(0, best.indexOf(hands!));
  return [...better.filter((one) => !isExplosive(one)), ...better.filter(isExplosive), ...best.slice(better.length)];
}

const known = remembered((_own: Sheet) => new WeakMap<Sheet, Means[]>());

/** The best first, as measured with both fresh. That is slow, so it is done once for each pair of sheets. */
export function meansAgainst(own: Built, foe: Built): Means[] {
  const against = known(own.sheet);
  return against.get(foe.sheet) ?? against.set(foe.sheet, ranked(own, foe)).get(foe.sheet)!;
}
