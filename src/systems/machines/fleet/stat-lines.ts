import { derive } from '#core/engine/derive.ts';
import type { Value } from '#core/engine/sheet.ts';
import { counted, formatCredits, formatNumber } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { attackLine, protectionOf, shieldText, type StatLines, writtenLines } from '#systems/creatures/stat-lines.ts';
import type { Machine } from '#systems/machines/machine.ts';
import type { RobotSheet } from '#systems/machines/robot/robot-sheet.ts';
import { formatSublight, type ShipSheet } from '#systems/machines/ship/sheet.ts';
import type { StockMachine } from './schema.ts';
import { stockBody } from './stock.ts';

type Lines = Omit<StatLines, 'heading'>;

const total = (value: Value): string => formatNumber(value.total);
const listed = (values: Value[]): string => values.map((one) => `${one.name}\u00A0${total(one)}`).join(', ');

function shipLines(ship: ShipSheet): Lines {
  const { sublight, fold, modules, crew, skills } = ship;
  const technology = modules.flatMap((module) => module.technology.map(({ name }) => name));
  const rooms = modules.filter(({ role }) => role === 'facility').map(({ name }) => name);
  return {
    figures: writtenLines({
      Life: total(ship.life),
      Initiative: total(ship.initiative),
      Defence: total(ship.defence),
      Evading: total(ship.evasion),
      AT: total(ship.armour),
      PhR: total(ship.resistance),
    }),
    // A ship's gun has neither a speed nor a range of its own (R66).
    attacks: ship.guns.map((gun) =>
      attackLine({
        ...gun,
        clip: gun.isDisposable ? undefined : gun.clip,
        range: undefined,
        initiative: ship.initiative,
      }),
    ),
    rest: writtenLines({
      Shield: shieldText(ship.shield),
      Speed: `${formatSublight(sublight.total)} of light, ${fold.total > 0 ? `folds at ${total(fold)}` : 'cannot fold'}`,
      Crew: `${crew > 0 ? counted(crew, 'person', 'people') : 'Nobody'}; ${listed(Object.values(skills).filter((one) => one.total > 0)) || 'no skill'}`,
      Aboard: [...new Set([...technology, ...rooms])].join(', '),
    }),
  };
}

function robotLines(rules: Rules, robot: RobotSheet): Lines {
  const { piloted, ai, panel, skills, stats } = robot;
  const { values, weapons, body } = piloted?.stats ?? stats;
  const alone = [stats.values.attack, stats.values.defence];
  return {
    figures: writtenLines({
      Life: total(values['life-points']),
      Initiative: total(values.initiative),
      Attack: total(values.attack),
      Defence: total(values.defence),
      PhR: total(values['physical-resistance']),
      Hacking: ai ? total(ai.hacking) : 'No AI',
    }),
    attacks: weapons.filter(({ gearIndex }) => gearIndex !== undefined).map(attackLine),
    rest: writtenLines({
      ...protectionOf(rules, stats),
      Speed: `${body.speed} a round`,
      'With no pilot': piloted && ai && listed(alone),
      Skills: listed(skills),
      Panel: panel.difficulty ? `Security ${total(panel.difficulty)}` : 'Welded shut',
    }),
  };
}

/** A ship or robot in words, as a creature is. */
export function machineLines(rules: Rules, machine: Machine): StatLines {
  const lines = machine.kind === 'ship' ? shipLines(machine) : robotLines(rules, machine);
  const price = { label: 'Price', text: formatCredits(machine.price.total) };
  return { ...lines, heading: machine.title, rest: [...lines.rest, price] };
}

/** The same for one of the bestiary's, which it builds. */
export function stockLines(rules: Rules, stock: StockMachine): StatLines & { machine: Machine } {
  const machine = derive(rules, stockBody(rules, stock).file).machines[0]!;
  return {
    ...machineLines(rules, machine),
    machine,
    heading: `Level ${stock.level} ${stock.grade} · ${machine.title}`,
  };
}
