import type { Options } from '#core/character/schema.ts';
import type { Terms } from '#core/engine/picks/assess.ts';
import { atGrade, gradeCount } from '#core/rules/lookups.ts';
import { findEntry } from '#core/rules/rules.ts';
import type { Graded } from '#core/rules/schema/common.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { gradeName } from '#core/engine/describe/options.ts';
import { groupedBy } from '#core/engine/grouped.ts';
import type { Fault, Lack } from '#core/engine/sheet.ts';
import type { Holding, Tally } from '#core/engine/tally.ts';
import { samePicks, tooMany } from '#core/engine/picks/limits.ts';
import type { Need } from '#core/engine/picks/requirements.ts';

// R29: pieces, their upgrades, and what is fitted to them.

type Cybernetic = EntryOf<'cybernetic'>;

/** The piece or wetware that a graded pick would upgrade. */
function installed(tally: Tally, entry: Cybernetic, options: Options): Holding | undefined {
  if (gradeCount(entry) === 1) return undefined;
  return samePicks(tally.holdings, entry, options)[0];
}

/** An upgrade pays the difference; the same or a lower grade is free. */
function upgradePrice(prices: Graded | undefined, grade: number, before: Holding | undefined): number {
  const priceOf = (of: number): number => (of === 0 ? 0 : atGrade(prices ?? 0, of));
  return Math.max(0, priceOf(grade) - priceOf(before?.grade ?? 0));
}

function upgradeFaults(entry: Cybernetic, grade: number, before: Holding): Fault[] {
  if (grade > before.grade) return [];
  const message = `You already have ${entry.name} (${gradeName(entry, before.grade)}); only a higher grade can follow.`;
  return [tooMany(entry, message, 'R29')];
}

/** Credits are waived on the character's first level. */
export function implantTerms(tally: Tally, entry: Cybernetic, options: Options, grade: number): Terms {
  const upgrades = installed(tally, entry, options);
  return {
    upgrades,
    points: upgradePrice(entry.cost, grade, upgrades),
    credits: tally.level > tally.firstLevel ? upgradePrice(entry.credits, grade, upgrades) : 0,
    faults: upgrades && upgradeFaults(entry, grade, upgrades),
  };
}

const byPiece = groupedBy(({ entry, options }: Holding) =>
  entry.kind === 'cybernetic' ? [entry.id, entry.includes].map((id) => [id, options.side].join()) : [],
);

export function hostNeeds(tally: Tally, entry: Cybernetic, options: Options): Need[] {
  const host = entry.options?.host && findEntry(tally.rules, options.host?.toString(), 'cybernetic');
  if (!host?.piece) return [];
  const met = byPiece(tally.holdings, [host.id, options.side].join()).length > 0;
  const side = options.side ? ` on the ${String(options.side)}` : '';
  const lacks: Lack[] = [{ kind: 'entry', id: host.id, options: options.side ? { side: options.side } : {} }];
  return [{ met, needed: `${host.name}${side} to be fitted first`, code: 'prerequisite', lacks }];
}
