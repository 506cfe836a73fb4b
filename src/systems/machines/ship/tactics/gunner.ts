import type { Block, Item } from '#core/blocks.ts';
import type { Rules } from '#core/rules/rules.ts';
import { type PartRole, ROLE_NAMES } from '#systems/machines/ship/parts.ts';
import { formatSublight } from '#systems/machines/ship/sheet.ts';

const VITAL = 'An ordinary critical to a vital point.';

/** What a failed check does to each kind of part. The first six are page 38's table, and the rest ours (R176). */
export function criticalEffects({ starships: { criticals } }: Rules): Record<PartRole, string> {
  const { engine, airHours, hull } = criticals;
  return {
    engine: `Loses ${formatSublight(engine.loses)} of sub-light speed for each ${engine.per} of failure.`,
    weapon: 'Cannot fire until it is repaired.',
    'life-support': `Barely keeps the crew alive, for ${airHours} hours.`,
    bridge: VITAL,
    reactor: VITAL,
    hull: `One area decompresses for each ${hull.per} of failure.`,
    fold: 'Cannot fold until it is repaired.',
    array: 'What it runs stops, and a shield is down.',
    quarters: 'Cannot be lived in, and decompresses.',
    facility: 'Cannot be used, and decompresses.',
  };
}

const OF_THE_BOOK: PartRole[] = ['engine', 'weapon', 'life-support', 'bridge', 'reactor', 'hull'];

export function gunnerBlocks(rules: Rules): Block[] {
  const effects = criticalEffects(rules);
  const items = OF_THE_BOOK.map((role): Item => ({ id: role, name: ROLE_NAMES[role], summary: effects[role] }));
  const notes = ['Our ruling: any other module is out of use until it is repaired, and a room decompresses.'];
  return [{ id: 'criticals', title: 'Criticals on a module', items, notes }];
}

export function criticalsTable(rules: Rules): string[][] {
  const rows = (Object.entries(criticalEffects(rules)) as [PartRole, string][]).map(([role, effect]) => [
    ROLE_NAMES[role] + (OF_THE_BOOK.includes(role) ? '' : ' (our ruling)'),
    effect,
  ]);
  return [['Part', 'If the check fails'], ...rows];
}

/** For each row of the table of shares: "Up to 10%". */
export function shareNames({ starships: { targeting } }: Rules): string[] {
  return targeting.map(({ upTo }, row) => {
    if (row === targeting.length - 1) return `Over ${targeting[row - 1]?.upTo ?? 0}%`;
    return Number.isInteger(upTo) ? `Up to ${upTo}%` : `Under ${Math.ceil(upTo)}%`;
  });
}

export function sharesTable(rules: Rules): (string | number)[][] {
  return [
    ['Share of the slots', ...shareNames(rules)],
    ['Attack', ...rules.starships.targeting.map(({ penalty }) => penalty)],
  ];
}
