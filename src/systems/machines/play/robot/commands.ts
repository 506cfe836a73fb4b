import { formatNumber } from '#core/rules/format.ts';
import { commands } from '#play/command.ts';
import { loseLife } from '#play/life.ts';
import { inflict } from '#play/states.ts';
import { damageKind, damageTo, isDamaged } from './components.ts';
import { BODYWORK, robotRepairs } from './repairs.ts';
import { type Control, controlOf, robotSheet } from './sheet.ts';

export const robotCommands = commands('robot', {
  giveControls({ rules, sheet: { robot, machine } }, draft, to: Control) {
    if (!robot || machine?.kind !== 'robot' || robot.locks[to] || robot.control === to) return undefined;
    draft.control = to;
    return controlOf(robotSheet(rules, machine, { control: to }));
  },

  /** By hand, for what the dialogs do not cover. */
  mark({ sheet, vitals }, draft, key: string, isOut: boolean) {
    const component = sheet.robot?.components.find((one) => one.key === key);
    if (!component || isDamaged(vitals, component) === isOut) return undefined;
    if (isOut) inflict(draft, damageTo(component));
    else draft.conditions = draft.conditions!.filter(({ kind }) => kind !== damageKind(component));
    return `${component.name} ${isOut ? 'damaged' : 'repaired'}`;
  },

  /** `total` is the mender's Repair check, and `roll` its line for the log. */
  repair(fighter, draft, key: string, total: number, roll: string) {
    const work = robotRepairs(fighter).find((one) => one.key === key);
    if (!work) return undefined;
    const margin = total - work.check.total;
    if (margin < 0) return `${roll}. ${work.name} not repaired`;
    if (key !== BODYWORK) {
      draft.conditions = draft.conditions!.filter(({ uid }) => uid !== key);
      return `${roll}. ${work.name} repaired`;
    }
    const gain = Math.min(draft.lifeLost!, fighter.rules.tables.robots.repairs.life + margin);
    loseLife(fighter, draft, -gain);
    return `${roll}. Life +${formatNumber(gain)}`;
  },

  /** Explosives and cells, which stay in the file. */
  restock(_fighter, draft) {
    if (!draft.used && !draft.drawn) return undefined;
    for (const key of ['used', 'drawn'] as const) delete draft[key];
    return 'Restocked';
  },
});
