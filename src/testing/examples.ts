import { derive } from '#core/engine/derive.ts';
import { rules } from './rules.ts';

/** A human Scum of level 1 with 5 in everything, so that every modifier is 0. `scores` changes characteristics. */
export function example({ scores = {}, ...choices } = {}) {
  return {
    format: 'beyond-science-character',
    version: 1,
    name: 'Example',
    race: { id: 'human' },
    class: { id: 'scum' },
    characteristics: { ...Object.fromEntries(rules.characteristics.map(({ id }) => [id, 5])), ...scores },
    appearance: 5,
    wealthRoll: 5,
    levels: [{}],
    ...choices,
  };
}

export const sheetWith = (choices) => derive(rules, example(choices));
export const totalWith = (id, choices) => sheetWith(choices).values[id].total;

export const pick = (id, options, grade) => ({
  id,
  ...(options && { options }),
  ...(grade !== undefined && { grade }),
});
export const graded = (id, grade) => ({ id, grade });
export const picks = (...ids) => ids.map((id) => ({ id }));
export const times = (count, thing) => Array.from({ length: count }, () => thing);

function problemNames(sheet, severity) {
  return sheet.problems.filter((one) => one.severity === severity).map(({ code, subject }) => `${code} ${subject}`);
}

export const errorsOf = (sheet) => problemNames(sheet, 'error');
export const todosOf = (sheet) => problemNames(sheet, 'todo');
export const hintsOf = (sheet) => problemNames(sheet, 'hint');

/** Errors other than overspending, so that an example need not pay for its picks. */
export const faultsWith = (choices) => errorsOf(sheetWith(choices)).filter((name) => !name.startsWith('overspent'));

/** The first item of gear as a weapon. */
export const weaponWith = (gear, choices) => sheetWith({ gear: [gear], ...choices }).gear[0].weapon;
