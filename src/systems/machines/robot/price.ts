import type { Robot } from '#systems/machines/schema/robot.ts';
import { formatCredits, formatNumber } from '#core/rules/format.ts';
import { entriesOf, findEntry } from '#core/rules/rules.ts';
import { banFaults } from '#core/engine/house-rules.ts';
import { error, report, unknown } from '#core/engine/problems.ts';
import { charge, type Tally } from '#core/engine/tally.ts';
import { summed } from '#core/engine/values/sums.ts';
import type { RobotSheet } from './robot-sheet.ts';

/** R49: the total check, squared. */
export function payForFrame(own: Tally, { paid }: Robot, check: number): void {
  const line = { label: 'Frame and components', page: 85, path: [] };
  if (paid === undefined) {
    const detail = `check ${formatNumber(check)}, squared`;
    return charge(own, 'credits', { ...line, detail, amount: check ** 2, ruling: 'R49' });
  }
  charge(own, 'credits', {
    ...line,
    detail: `paid instead of ${formatNumber(check ** 2)}`,
    amount: paid,
    ruling: 'R40',
  });
  own.trusted.push({ text: `paid ${formatCredits(paid)} for the frame`, path: ['paid'] });
  if (paid < 0) report(own, ['paid'], error('not-allowed', 'robot-price', 'A robot cannot have a price below 0.'));
}

export function fitPanel(own: Tally, robot: Robot): RobotSheet['panel'] {
  const { rules } = own;
  const chosen = findEntry(rules, robot.panel, 'access-panel');
  if (robot.panel !== undefined) {
    report(own, ['panel'], ...(chosen ? banFaults(rules, chosen) : [unknown(robot.panel, 'an access panel')]));
  }
  const { id, name, price, page, difficulty } = chosen ?? entriesOf(rules, 'access-panel')[0]!;
  charge(own, 'credits', { label: name, amount: price, page, path: ['panel'] });
  if (difficulty === undefined) return { id, name };
  const lines = [{ label: name, amount: difficulty, page, ruling: 'R74' }];
  return { id, name, difficulty: summed('access', 'Security check to open the panel', lines) };
}
