import { rowUpTo } from '#core/rules/lookups.ts';
import { campaignName } from '#core/engine/house-rules.ts';
import type { Line } from '#core/engine/sheet.ts';
import type { Tally } from '#core/engine/tally.ts';
import { generated } from './generated.ts';

function creationLines({ rules }: Tally): Line[] {
  const label = rules.campaign?.rules.creationPoints === undefined ? 'Base' : campaignName(rules);
  return [{ label, amount: rules.settings.creationPoints, ruling: 'R21' }];
}

function developmentLines({ rules, level }: Tally): Line[] {
  const { levelZero, base, perLevel } = rules.tables.developmentPoints;
  return [{ label: `Level ${level}`, amount: level === 0 ? levelZero : base + perLevel * level, ruling: 'R9' }];
}

function wealthLines({ rules, character }: Tally): Line[] {
  const given = rules.campaign?.rules.startingCredits;
  if (given !== undefined)
    return [{ label: campaignName(rules), detail: 'starting credits', amount: given, ruling: 'R61' }];
  const roll = generated(character, 'wealthRoll');
  const { name, credits } = rowUpTo(rules.tables.wealth, roll);
  return [{ label: name, detail: `wealth die ${roll}`, amount: credits, page: 39 }];
}

/** What a budget holds before any entry adds to it. */
export function budgetBase(tally: Tally, id: string): Line[] {
  if (id === 'creation-points') return creationLines(tally);
  if (id === 'development-points') return developmentLines(tally);
  if (id === 'credits') return wealthLines(tally);
  const potentials = tally.rules.primaries.filter(({ buys }) => buys === id);
  return potentials.flatMap(({ id: potential, name, page }) => {
    const bought = tally.bought.get(potential);
    return bought ? [{ label: name, detail: `${bought.dp} DP`, amount: bought.points, page }] : [];
  });
}
