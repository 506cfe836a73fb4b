import type { Rules } from '#core/rules/rules.ts';
import { addTo, type Fighter, lifeLeft, linesInPlay, sparedBy, whyShieldIsDown } from '#play/standing.ts';
import type { Attack, Situation } from './attack.ts';
import type { AttackDice } from './resolve.ts';
import { foeName, typedAttacker, type TypedAttacker, typedDefender, type TypedDefender, typedWeapon } from './typed.ts';
import { mostEffort } from '#play/check.ts';
import { isProtectedFrom } from '#play/hazards/guards.ts';
import { systemsWith, type Ward } from '#play/hooks.ts';
import { canDefend, loseLife, outOfAction, regenerationThat } from '#play/life.ts';
import { shieldUp } from '#play/shield.ts';
import { PLAIN_STATUS, statusOf, weaponOf } from '#play/weapons.ts';
import { implantArmour } from '#systems/cybernetics/armour.ts';
import { rangeInChase } from '#systems/machines/play/chase/range.ts';
import type { Armour, Attacker, Defender, Side } from './sides.ts';
import { afterFumble } from '#play/technology/fumbles.ts';
import { isSpraying } from '#play/technology/spray.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Knacks, Line, Sheet, Value } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import type { Weapon } from '#systems/gear/lines.ts';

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

const ownKnacks = remembered(({ suit, knacks }: Sheet) => (suit ? knacks : { ...knacks, 'softens-blows': undefined }));
const withoutSpray = remembered((knacks: Knacks): Knacks => ({ ...knacks, 'detonates-explosives': undefined }));

function knacksInPlay(fighter: Fighter): Knacks {
  const knacks = ownKnacks(fighter.sheet);
  return knacks['detonates-explosives'] && !isSpraying(fighter) ? withoutSpray(knacks) : knacks;
}

function figureOf(fighter: Fighter, value: Value, as?: string, more?: Line[]): Pick<Value, 'lines' | 'total'> {
  const added = linesInPlay(fighter, value, as, more);
  return added.length > 0 ? { lines: [...value.lines, ...added], total: value.total + sum(added) } : value;
}

function armourOf(fighter: Fighter, type: string): Armour {
  const { armour, suit, creature } = fighter.sheet;
  const own = armour.find(({ id }) => id === type);
  return {
    at: own && figureOf(fighter, own.protection).total,
    againstFirearms: own?.againstFirearms && figureOf(fighter, own.againstFirearms).total,
    barrier: own?.barrier?.total,
    barrierAt: (creature ? own?.protection : suit?.protection[type])?.total,
  };
}

function wardUp(fighter: Fighter): Ward | undefined {
  for (const system of systemsWith(fighter, 'ward')) {
    const ward = system.ward(fighter);
    if (ward) return ward;
  }
  return undefined;
}

function carriedShieldOf(fighter: Fighter): Defender['carriedShield'] {
  const carried = fighter.sheet.carriedShield;
  if (!carried?.facing) return undefined;
  return {
    facing: { label: carried.name, detail: 'faces the shot', amount: carried.facing.total, page: 61, ruling: 'R122' },
    down: whyShieldIsDown(fighter),
  };
}

function effortLeft(fighter: Fighter): number | undefined {
  return fighter.sheet.machine ? undefined : mostEffort(fighter, { as: 'attack' });
}

// A character as the resolver meets them. Both are made for every attack, and asked the same thing many times over.

export function attackerOf(fighter: Fighter): Attacker {
  let plain: Weapon | undefined;
  return {
    name: fighter.name,
    team: fighter.team,
    vitals: fighter.vitals,
    knacks: knacksInPlay(fighter),
    isShip: !!fighter.sheet.ship,
    mostEffort: effortLeft(fighter),
    hindrance: outOfAction(fighter)?.label,
    inPlay(value, as, more) {
      return figureOf(fighter, value, as, more);
    },
    fumbled(draft, fumble) {
      return afterFumble(fighter, draft, fumble);
    },
    value(id) {
      return fighter.sheet.values[id];
    },
    statusOf(weapon) {
      const status = weapon === plain ? PLAIN_STATUS : statusOf(fighter, weapon);
      if (status === PLAIN_STATUS) plain = weapon;
      return status;
    },
    attacked(draft, attack) {
      for (const system of systemsWith(fighter, 'attacked')) system.attacked(fighter, draft, attack);
    },
  };
}

export function defenderOf(fighter: Fighter): Defender {
  const { values, creature } = fighter.sheet;
  let last: { type: string; armour: Armour } | undefined;
  return {
    name: fighter.name,
    team: fighter.team,
    vitals: fighter.vitals,
    knacks: knacksInPlay(fighter),
    isShip: !!fighter.sheet.ship,
    mostEffort: effortLeft(fighter),
    life: lifeLeft(fighter),
    ship: fighter.sheet.machine?.kind === 'ship' ? fighter.sheet.machine : undefined,
    shield: shieldUp(fighter),
    ward: wardUp(fighter),
    carriedShield: carriedShieldOf(fighter),
    isHelpless: !canDefend(fighter),
    hasDamageResistance: creature?.damageResistance,
    fixedDefence: fighter.sheet.deployed?.defence(fighter),
    components: fighter.sheet.components,
    isMachine: fighter.sheet.isMachine ?? creature?.kind === 'machine',
    takesNoCriticals: !!regenerationThat(fighter, 'no-criticals'),
    inPlay(value, as, more) {
      return figureOf(fighter, value, as, more);
    },
    fumbled(draft, fumble) {
      return afterFumble(fighter, draft, fumble);
    },
    value(id) {
      return values[id];
    },
    armour(type) {
      if (last?.type !== type) last = { type, armour: armourOf(fighter, type) };
      return last.armour;
    },
    implantAt(site) {
      return implantArmour(fighter.rules, fighter.sheet, site);
    },
    loseLife(draft, amount) {
      loseLife(fighter, draft, amount);
    },
    held() {
      return fighter.sheet.weapons.filter(
        (weapon) =>
          weapon.gearIndex !== undefined &&
          !weapon.tags?.includes('unarmed') &&
          statusOf(fighter, weapon).locks.length === 0,
      );
    },
    isProtectedFrom(hazard) {
      return isProtectedFrom(fighter, hazard);
    },
    sparedBy(id, difficulty) {
      return sparedBy(fighter, id, difficulty);
    },
  };
}

/** The side, with what its fighter has against this one foe. */
function facing<One extends Side>(side: One, fighter: Fighter, foe: Fighter | undefined): One {
  const edge: Line[] = [];
  if (foe) for (const system of systemsWith(fighter, 'edgeOver')) addTo(edge, system.edgeOver(fighter, foe));
  if (edge.length === 0) return side;
  const withEdge: Side['inPlay'] = (value, as, more = []) =>
    side.inPlay(value, as, as === 'attack' || as === 'defence' ? [...more, ...edge] : more);
  return { ...side, inPlay: withEdge };
}

/** A side that is left out is the plan's typed one. Nothing, if the attacker no longer has the weapon. */
export function attackOf(rules: Rules, plan: Plan, attacker?: Fighter, defender?: Fighter): Attack | undefined {
  const weapon = attacker ? weaponOf(attacker, plan.weapon) : typedWeapon(rules, plan.typedAttacker);
  if (!weapon) return undefined;
  return {
    rules,
    attacker: attacker ? facing(attackerOf(attacker), attacker, defender) : typedAttacker(plan.typedAttacker),
    defender: defender
      ? facing(defenderOf(defender), defender, attacker)
      : { ...typedDefender(rules, plan.typedDefender ?? {}), name: plan.target && foeName(plan.target) },
    weapon,
    grenade: attacker && weaponOf(attacker, plan.grenade),
    situation: plan.situation,
    apart: attacker?.vitals.ship?.chase && rangeInChase(attacker, defender, plan.target),
  };
}
