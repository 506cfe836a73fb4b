import type { Options, Pick } from '#core/character/schema.ts';
import { counted } from '#core/rules/format.ts';
import { atGrade, gradeCount, listOf } from '#core/rules/lookups.ts';
import type { Entry } from '#core/rules/schema/entries.ts';
import { pickName } from '#core/engine/describe/options.ts';
import { called, groupedBy } from '#core/engine/grouped.ts';
import { availabilityFaults } from '#core/engine/house-rules.ts';
import { error, hint, LATER } from '#core/engine/problems.ts';
import type { Fault, Value } from '#core/engine/sheet.ts';
import { contributionsTo, type Holding, type Taken, type Tally } from '#core/engine/tally.ts';
import { findHolding } from '#core/engine/holdings.ts';
import { totalParts } from '#core/engine/values/values.ts';
import { hostNeeds, installed, upgradeFaults, upgradePrice } from '#systems/cybernetics/implants.ts';
import { housePriceLines } from './house-prices.ts';
import { closedFaults, earlierPicks, gradeFaults, nearestGrade, repeatFaults } from './limits.ts';
import { optionFaults, optionsOf } from './options.ts';
import { type Need, needsOf, unmet } from './requirements.ts';
import { spliceNeeds } from '#systems/genetics/splices.ts';

/** What a pick would cost and what is wrong with it, at one place in the walk. Taking and offering both start here. */
export interface Assessment {
  entry: Entry;
  options: Options;
  grade: number;
  /** In its list's points. For a disadvantage, what it gives. */
  cost: Value;
  credits: number;
  /** The implant that it would upgrade. */
  upgrades?: Holding;
  needs: Need[];
  faults: Fault[];
}

function costOf(tally: Tally, entry: Entry, options: Options, grade: number, upgrades: Holding | undefined): Value {
  const { id, name, page, kind, cost } = entry;
  const amount = kind === 'cybernetic' ? upgradePrice(cost, grade, upgrades) : atGrade(cost ?? 0, grade);
  const base = [
    { label: name, detail: upgrades && 'upgrade', amount, page },
    ...housePriceLines(tally, entry, options, amount),
  ];
  const contributions = [...contributionsTo(tally, kind, 'cost'), ...contributionsTo(tally, id, 'cost')];
  return totalParts(tally, { id, name: `Cost of ${name}`, base, contributions, min: 0 });
}

const byKindAndLevel = groupedBy(({ entry, level }: Taken) => [`${entry.kind} ${level}`]);

/** Limits on a whole list, not on one entry. */
function listFaults(tally: Tally, { kind }: Entry): Fault[] {
  if (kind !== 'disadvantage' && kind !== 'package') return [];
  const { maxDisadvantages, packagesPerLevel } = tally.rules.settings;
  const earlier = byKindAndLevel(tally.taken, `${kind} ${tally.level}`).length;
  if (kind === 'disadvantage' && earlier >= maxDisadvantages) {
    const message = `A character has at most ${counted(maxDisadvantages, 'disadvantage')}.`;
    return [error('too-many', 'disadvantages', message, { ruling: 'R21' })];
  }
  if (kind === 'package' && earlier >= packagesPerLevel) {
    const message = `A level allows only ${counted(packagesPerLevel, 'training package')}.`;
    return [error('too-many', 'training-packages', message, { page: 62, ruling: 'R32', lacks: LATER })];
  }
  return [];
}

const byTwin = groupedBy(({ entry }: Holding) => listOf(entry.sameAs));

/** R44: the character already has the same from elsewhere. */
function redundancyHints(tally: Tally, entry: Entry, options: Options): Fault[] {
  const granted = (entry.max ?? 1) === 1 && entry.kind !== 'module' ? findHolding(tally, entry, options) : undefined;
  const twin =
    byTwin(tally.holdings, entry.id)[0] ?? (entry.sameAs ? called(tally.holdings, entry.sameAs)[0] : undefined);
  const source = granted?.from ?? twin;
  if (!source) return [];
  const message = `${entry.name} adds nothing: ${source.entry.name} already does the same.`;
  return [hint('no-effect', entry.id, message, { ruling: 'R44' })];
}

export function assess(tally: Tally, entry: Entry, pick: Pick): Assessment {
  const { rules } = tally;
  const options = optionsOf(rules, entry, pick);
  const grade = nearestGrade(entry, pick.grade);
  const upgrades = entry.kind === 'cybernetic' ? installed(tally, entry, options) : undefined;

  // Genetics and training are listed once per purchase, so there the grade is which purchase this is.
  const earlier = earlierPicks(tally, entry, options).length;
  const purchase = gradeCount(entry) > 1 ? grade : earlier + 1;
  // Of many copies too many, only the first is told what else it lacks.
  const isSurplus = entry.max !== 'any' && earlier > Math.max(entry.max ?? 1, gradeCount(entry));
  const needs = isSurplus
    ? []
    : [
        ...needsOf(tally, { entry, options, grade: purchase }),
        ...(entry.kind === 'splice' ? spliceNeeds(tally, entry) : []),
        ...(entry.kind === 'cybernetic' ? hostNeeds(tally, entry, options) : []),
      ];
  const again = gradeCount(entry) === 1 && purchase > 1 ? `, purchase ${purchase},` : '';
  const paysCredits = entry.kind === 'cybernetic' && tally.level > tally.firstLevel;
  const credits = paysCredits ? upgradePrice(entry.credits, grade, upgrades) : 0;
  const faults = [
    ...closedFaults(tally, entry),
    ...availabilityFaults(rules, entry, credits),
    ...gradeFaults(entry, pick.grade),
    ...optionFaults(rules, entry, options),
    ...(entry.kind === 'cybernetic' && upgrades
      ? upgradeFaults(entry, grade, upgrades)
      : repeatFaults(tally, entry, options)),
    ...listFaults(tally, entry),
    ...(needs.every((need) => need.met) ? [] : unmet(entry, pickName(rules, entry, grade, options) + again, needs)),
    ...redundancyHints(tally, entry, options),
  ];

  return {
    entry,
    options,
    grade,
    cost: costOf(tally, entry, options, grade, upgrades),
    credits,
    upgrades,
    needs,
    faults,
  };
}
