import type { Sheet, Value } from '#core/engine/sheet.ts';
import { summed } from '#core/engine/values/sums.ts';
import type { Rules } from '#core/rules/rules.ts';
import { outOfAction } from '#play/life.ts';
import { shieldLeft } from '#play/standing.ts';
import { creatureSheet } from '#systems/creatures/sheet.ts';
import { attacksOfDrone, type Drone, skillsOf } from './drone.ts';
import { armourFigure, attackFigure, defenceFigure, scaledStat } from './figures.ts';
import { armStatus, liveDrone } from './status.ts';
import { weaponId } from './weapons.ts';
import { dataOf } from '#systems/technomancy/schema.ts';

/** The sheet that an encounter reads: a small machine's, with the bridged figures and the weapons of its owner's sheet. */
export function droneSheet(rules: Rules, owner: Sheet, drone: Drone): Sheet {
  const [life, shield, initiative] = (['hitPoints', 'shield', 'initiative'] as const).map((stat) =>
    scaledStat(rules, drone, stat),
  ) as [Value, Value, Value];
  const [bare, shielded] = [false, true].map((isShielded) => defenceFigure(rules, drone, isShielded).value!);
  const attack = attackFigure(rules, drone).value!;
  const skills = skillsOf(rules, drone).toSorted((a, b) => a.bonus - b.bonus);
  const base = creatureSheet(rules, {
    id: drone.key,
    name: drone.name,
    level: drone.chassis.level,
    grade: 'regular',
    size: 'small',
    kind: 'machine',
    life: life.total,
    initiative: initiative.total,
    attack: attack.total,
    defence: bare!.total,
    armour: armourFigure(rules, drone).value!.total,
    ...(shield.total > 0 && { shield: { life: shield.total, defence: 0 } }),
    attacks: [],
    skills: Object.fromEntries(
      skills.flatMap(({ as, bonus }) => (as ? [[as, bonus * dataOf(rules).bridge.skillPerRank]] : [])),
    ),
  });
  const quickness = summed('initiative', 'Initiative', initiative.lines);
  const arms = new Map(attacksOfDrone(rules, drone).map((arm) => [weaponId(drone, arm), arm]));
  const weapons = owner.weapons.filter(({ id }) => arms.has(id));
  return {
    ...base,
    creature: undefined,
    isMachine: true,
    title: drone.chassis.name,
    knacks: { ...base.knacks, 'no-criticals': { label: 'Drone', amount: 0, ruling: 'R167' } },
    // Play takes it that everyone has bare hands.
    weapons: [...base.weapons, ...weapons].map((weapon) => ({
      ...weapon,
      name: arms.get(weapon.id)?.name ?? weapon.name,
      initiative: quickness,
    })),
    deployed: {
      defence: (own) => (shieldLeft(own) > 0 ? shielded! : bare!),
      statusOf(own, { id }) {
        const arm = arms.get(id);
        if (!arm) return { locks: ['A drone fights only with its weapons.'], unguided: attack };
        const status = armStatus({ ...liveDrone(own, drone), lock: undefined }, arm);
        const idle = outOfAction(own) && own.vitals.conditions?.find(({ state }) => state);
        return { ...status, unguided: attack, locks: idle ? [`${idle.name}. ${idle.note ?? ''}`] : status.locks };
      },
    },
  };
}
