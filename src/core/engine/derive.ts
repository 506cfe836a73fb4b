import type { Character } from '#core/character/schema.ts';
import { withUids } from '#core/character/uids.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Entry } from '#core/rules/schema/entries.ts';
import { budgetOf, budgetsOf } from './budgets.ts';
import { giveHints, trustLateRookie } from './hints.ts';
import { campaignName, trustHomebrew } from './house-rules.ts';
import { experienceFor } from './ledger.ts';
import { explainOrder } from './order.ts';
import { isBlocking } from './severity.ts';
import type { Named, Sheet } from './sheet.ts';
import { statsOf } from './stats.ts';
import { walk } from './walk.ts';

function named(entry: Entry | undefined): Named | undefined {
  return entry && { id: entry.id, name: entry.name, icon: entry.icon };
}

/** Everything that follows from a character's choices. Pure: the same rules and file always give the same sheet. */
export function derive(rules: Rules, character: Character): Sheet {
  const tally = walk(rules, withUids(rules.systems, character));
  const stats = statsOf(tally);
  const modules = tally.modules.map((describe) => describe());
  giveHints(tally);
  trustLateRookie(tally);
  trustHomebrew(tally);
  explainOrder(tally);
  const { level, firstLevel, trusted, levels, problems, standalone } = tally;
  const sheet = {
    ...stats,
    level,
    levels,
    problems,
    trusted,
    modules,
    standalone,
    campaign: rules.campaign && campaignName(rules),
    race: named(tally.race),
    class: named(tally.class?.entry),
    title: standalone?.name ?? [tally.race?.name, tally.class?.entry.name].filter(Boolean).join(' '),
    budgets: Object.fromEntries(budgetsOf(rules).all.map((id) => [id, budgetOf(tally, id)])) as Sheet['budgets'],
    nextLevelAt: level < rules.settings.maxLevel ? experienceFor(rules, level + 1, firstLevel) : undefined,
  } as Sheet;
  for (const system of rules.systems) system.toSheet?.(tally, sheet);
  sheet.legal = !sheet.problems.some(isBlocking);
  return sheet;
}
