import type { Stats, Value } from '#core/engine/sheet.ts';
import type { Machine } from '#systems/machines/machine.ts';
import type { RobotSheet } from './robot-sheet.ts';

type Built = Omit<RobotSheet, 'headlines' | 'figures' | 'budgets'>;

const FIGHTING = ['attack', 'defence', 'initiative'] as const;

function fighting({ values, weapons }: Stats, prefix = '', suffix = ''): Value[] {
  const ofWeapons = weapons.flatMap(({ name, gearIndex = 'own', attack, initiative, damage }) =>
    [attack, initiative, damage].flatMap((value) =>
      value ? { ...value, id: `${gearIndex}/${value.id}`, name: `${name} ${value.name.toLowerCase()}` } : [],
    ),
  );
  return [...FIGHTING.map((id) => values[id]), ...ofWeapons].map((value) => ({
    ...value,
    id: prefix + value.id,
    name: value.name + suffix,
  }));
}

/** The numbers that the screens around a robot keep in view, preview and audit. */
export function robotFigures(robot: Built): Pick<Machine, 'headlines' | 'figures'> {
  const { stats, ai, piloted, work, panel, price } = robot;
  const { values } = stats;
  const own = fighting(stats);
  const withPilot = piloted ? fighting(piloted.stats, 'piloted/', ', piloted') : [];
  const [attack, defence, initiative] = piloted ? withPilot : own;
  const headlines = {
    Check: work[0]!.check,
    Credits: price,
    Hours: work[0]!.hours,
    Attack: attack!,
    Defence: defence!,
    Initiative: initiative!,
    Life: values['life-points'],
    Movement: values.movement,
    ...(ai ? { Hacking: ai.hacking } : { Actions: values.actions }),
  };
  const figures = [
    price,
    ...work.flatMap(({ check, hours, chance }) => [check, hours, chance]),
    ...robot.characteristics,
    ...(['life-points', 'physical-resistance', 'movement', 'actions'] as const).map((id) => values[id]),
    ...(ai ? [ai.hacking, values['mental-resistance'], ...robot.skills] : []),
    panel.difficulty,
    ...own,
    ...withPilot.slice(0, FIGHTING.length),
    ...stats.armour.map(({ protection }) => protection),
    ...Object.values(stats.shield ?? {}),
  ];
  return {
    headlines: Object.entries(headlines).map(([label, value]) => ({ label, value })),
    figures: figures.filter((value) => value !== undefined),
  };
}
