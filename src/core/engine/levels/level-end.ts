import type { Path } from '#core/character/schema.ts';
import { formatNumber } from '#core/rules/format.ts';
import { budgetsOf, checkBudget } from '#core/engine/budgets.ts';
import { campaignName } from '#core/engine/house-rules.ts';
import { error, reportOnce, shortOf } from '#core/engine/problems.ts';
import type { Balance, Development, LevelEnd } from '#core/engine/sheet.ts';
import type { Tally } from '#core/engine/tally.ts';
import { findBuyable } from './abilities.ts';

/** 35% of 700 is 245, where floating point makes it 244.99…. */
function shareOf(total: number, share: number): number {
  return Number((total * share).toFixed(6));
}

/** " in The Rim", where the limit is a campaign's. */
function whose({ rules }: Tally, limit: 'quarterMaximum' | 'secondaryMinimum'): string {
  return rules.campaign?.rules[limit] === undefined ? '' : ` in ${campaignName(rules)}`;
}

function developmentOf(tally: Tally, { total, spent }: Balance): Development {
  const { quarterMaximum, secondaryMinimum } = tally.rules.settings;
  const shares = { secondary: 0, combat: 0, technological: 0 };
  for (const [id, { dp }] of tally.bought) {
    const ability = findBuyable(tally.rules, id)!;
    shares[ability.kind === 'skill' ? 'secondary' : ability.category] += dp;
  }
  return {
    training: spent - shares.secondary - shares.combat - shares.technological,
    // DP are whole, so a fraction of a limit rounds against the player either way.
    quarterMaximum: Math.floor(shareOf(total, quarterMaximum)),
    secondaryMinimum: Math.ceil(shareOf(total, secondaryMinimum)),
    ...shares,
  };
}

/** The DP that can still go to anything but secondary skills without breaking R12. */
export function roomBesideSecondary({ total, spent }: Balance, development: Development): number {
  return total - development.secondaryMinimum - (spent - development.secondary);
}

function checkQuarterMaximum(tally: Tally, { quarterMaximum }: Development, levelPath: Path): void {
  for (const [id, { dp }] of tally.bought) {
    if (dp <= quarterMaximum) continue;
    const { name } = findBuyable(tally.rules, id)!;
    const over = formatNumber(dp - quarterMaximum);
    const message = `${name} has ${formatNumber(dp)} DP, which is ${over} over the quarter maximum of ${formatNumber(quarterMaximum)}${whose(tally, 'quarterMaximum')}.`;
    const source = { page: 7, ruling: 'R11', lacks: shortOf('development-points', dp - quarterMaximum) };
    reportOnce(tally, [...levelPath, 'abilities', id], error('quarter-max', id, message, source));
  }
}

function checkSecondaryMinimum(tally: Tally, balance: Balance, development: Development, levelPath: Path): void {
  const { secondary, secondaryMinimum } = development;
  if (secondary >= secondaryMinimum) return;
  const room = roomBesideSecondary(balance, development);
  const minimum = `the secondary minimum of ${formatNumber(secondaryMinimum)}${whose(tally, 'secondaryMinimum')}`;
  const message =
    room < 0
      ? `Combat, technology and training take ${formatNumber(-room)} DP too many to leave room for ${minimum}.`
      : `Spend ${formatNumber(secondaryMinimum - secondary)} more DP on secondary skills to reach ${minimum}.`;
  const lacks = room < 0 ? shortOf('development-points', -room) : undefined;
  const fault = error('secondary-minimum', 'development-points', message, { page: 7, ruling: 'R12', lacks });
  reportOnce(tally, [...levelPath, 'abilities'], { ...fault, severity: room < 0 ? 'error' : 'todo' });
}

/** R1: budgets and the two DP limits are checked at the end of every level, cumulatively. */
export function endLevel(tally: Tally, levelPath: Path): void {
  const balances = Object.fromEntries(
    budgetsOf(tally.rules).byLevel.map((id) => [id, checkBudget(tally, id)]),
  ) as LevelEnd['balances'];
  const development = developmentOf(tally, balances['development-points']);
  checkQuarterMaximum(tally, development, levelPath);
  checkSecondaryMinimum(tally, balances['development-points'], development, levelPath);
  tally.levels.push({ level: tally.level, className: tally.class?.entry.name, balances, development });
}
