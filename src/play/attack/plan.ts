import type { Rules } from '#core/rules/rules.ts';
import { type Fighter, inPlay, lifeLeft, sparedBy, whyShieldIsDown } from '#play/standing.ts';
import type { Attack, Situation } from './attack.ts';
import type { AttackDice } from './resolve.ts';
import { foeName, typedAttacker, type TypedAttacker, typedDefender, type TypedDefender, typedWeapon } from './typed.ts';
import { mostEffort } from '#play/check.ts';
import { isProtectedFrom } from '#play/hazards/guards.ts';
import { systemsOf } from '#play/hooks.ts';
import { canDefend, loseLife, outOfAction, regenerationThat } from '#play/life.ts';
import { shieldUp } from '#play/shield.ts';
import { statusOf } from '#play/weapons.ts';
import { implantArmour } from '#systems/cybernetics/armour.ts';
import type { Attacker, Defender, Side } from './sides.ts';
import { afterFumble } from '#play/technology/fumbles.ts';
import { isSpraying } from '#play/technology/spray.ts';

/** An attack as plain data: all that was chosen, typed and rolled for it. */
export interface Plan {
  /** The `key` of the attacker's weapon, and of a launcher's grenade. */
  weapon?: string;
  grenade?: string;
  /** Whom its choices are remembered for: a fighter's id in an encounter, or a foe's number on a play sheet. */
  target?: string;
  /** The figures of a side that is no fighter. */
  typedAttacker?: TypedAttacker;
  typedDefender?: TypedDefender;
  situation: Situation;
  dice?: AttackDice;
}

/** A character as the resolver meets them. */
function sideOf(fighter: Fighter): Side {
  const { name, vitals, sheet } = fighter;
  const knacks = sheet.suit ? sheet.knacks : { ...sheet.knacks, 'softens-blows': undefined };
  return {
    name,
    vitals,
    team: fighter.team,
    knacks:
      knacks['detonates-explosives'] && !isSpraying(fighter)
        ? { ...knacks, 'detonates-explosives': undefined }
        : knacks,
    fumbled: (draft, fumble) => afterFumble(fighter, draft, fumble),
    mostEffort: mostEffort(fighter, { as: 'attack' }),
    inPlay: (value, as, more) => inPlay(fighter, value, as, more),
  };
}

export function attackerOf(fighter: Fighter): Attacker {
  return {
    ...sideOf(fighter),
    hindrance: outOfAction(fighter)?.label,
    value: (id) => fighter.sheet.values[id],
    statusOf: (weapon) => statusOf(fighter, weapon),
    attacked(draft, attack) {
      for (const system of systemsOf(fighter)) system.attacked?.(fighter, draft, attack);
    },
  };
}

export function defenderOf(fighter: Fighter): Defender {
  const { values, armour, suit, carriedShield, creature } = fighter.sheet;
  return {
    ...sideOf(fighter),
    value: (id) => values[id],
    armour(type) {
      const own = armour.find(({ id }) => id === type);
      const at = own && inPlay(fighter, own.protection).total;
      const againstFirearms = own?.againstFirearms && inPlay(fighter, own.againstFirearms).total;
      return {
        at,
        againstFirearms,
        barrier: own?.barrier?.total,
        barrierAt: (creature ? own?.protection : suit?.protection[type])?.total,
      };
    },
    implantAt: (site) => implantArmour(fighter.rules, fighter.sheet, site),
    life: lifeLeft(fighter),
    loseLife: (draft, amount) => loseLife(fighter, draft, amount),
    shield: shieldUp(fighter),
    ward: systemsOf(fighter).flatMap((system) => system.ward?.(fighter) ?? [])[0],
    carriedShield: carriedShield?.facing && {
      facing: {
        label: carriedShield.name,
        detail: 'faces the shot',
        amount: carriedShield.facing.total,
        page: 61,
        ruling: 'R122',
      },
      down: whyShieldIsDown(fighter),
    },
    held: fighter.sheet.weapons.filter(
      (weapon) =>
        weapon.gearIndex !== undefined &&
        !weapon.tags?.includes('unarmed') &&
        statusOf(fighter, weapon).locks.length === 0,
    ),
    isHelpless: !canDefend(fighter),
    hasDamageResistance: creature?.damageResistance,
    isMachine: creature?.kind === 'machine',
    takesNoCriticals: !!regenerationThat(fighter, 'no-criticals'),
    isProtectedFrom: (hazard) => isProtectedFrom(fighter, hazard),
    sparedBy: (id, difficulty) => sparedBy(fighter, id, difficulty),
  };
}

/** The side, with what its fighter has against this one foe. */
function facing<One extends Side>(side: One, fighter: Fighter, foe: Fighter | undefined): One {
  const edge = foe ? systemsOf(fighter).flatMap((system) => system.edgeOver?.(fighter, foe) ?? []) : [];
  if (edge.length === 0) return side;
  const withEdge: Side['inPlay'] = (value, as, more = []) =>
    side.inPlay(value, as, as === 'attack' || as === 'defence' ? [...more, ...edge] : more);
  return { ...side, inPlay: withEdge };
}

/** A side that is left out is the plan's typed one. Nothing, if the attacker no longer has the weapon. */
export function attackOf(rules: Rules, plan: Plan, attacker?: Fighter, defender?: Fighter): Attack | undefined {
  const [held, grenade] = [plan.weapon, plan.grenade].map((key) =>
    attacker?.sheet.weapons.find((one) => one.key === key),
  );
  const weapon = attacker ? held : typedWeapon(rules, plan.typedAttacker);
  const sides = {
    attacker: attacker ? facing(attackerOf(attacker), attacker, defender) : typedAttacker(plan.typedAttacker),
    defender: defender
      ? facing(defenderOf(defender), defender, attacker)
      : { ...typedDefender(rules, plan.typedDefender ?? {}), name: plan.target && foeName(plan.target) },
  };
  return weapon && { rules, ...sides, weapon, grenade, situation: plan.situation };
}
