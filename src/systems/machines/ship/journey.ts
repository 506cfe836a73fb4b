import type { Block, Item } from '#core/blocks.ts';
import { counted, formatNumber, oneLine } from '#core/rules/format.ts';
import type { Rows } from '#core/rules/reference-tables.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { ifAny, summed } from '#core/engine/values/sums.ts';
import { FULL_SHEETS } from '#sheet/model/parts.ts';
import { formatSublight, type ShipSheet } from './sheet.ts';

const YEAR = 31_557_600;
const UNITS = [
  ['year', YEAR],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** The largest unit and the next: "4 days 6 hours". */
export function formatDuration(seconds: number): string {
  const largest = UNITS.findIndex(([, length]) => seconds >= length);
  if (largest < 0) return 'no time';
  let left = seconds;
  return UNITS.slice(largest, largest + 2)
    .flatMap(([unit, length]) => {
      const count = Math.floor(left / length);
      left -= count * length;
      return count > 0 ? counted(count, unit) : [];
    })
    .join(' ');
}

const times = (name: string, count: number): string => (count > 1 ? `${name} × ${formatNumber(count)}` : name);

/** The time in seconds; nothing for a ship that cannot move. `wells` counts each kind in `rules.starships.wells`. */
export function journey(
  rules: Rules,
  { sublight, fold }: ShipSheet,
  lightYears: number,
  wells: Record<string, number> = {},
): Value | undefined {
  if (sublight.total === 0) return undefined;
  const slowly = `sub-light ${formatSublight(sublight.total)}`;
  const open: Line = {
    label: counted(lightYears, 'light year'),
    detail: fold.total > 0 ? `at fold speed ${formatNumber(fold.total)}` : `at ${slowly}`,
    amount: Math.round((Math.max(0, lightYears) * YEAR) / (fold.total || sublight.total / 100)),
    page: 33,
  };
  const crossings = rules.starships.wells.map(({ id, name, radius, seconds }): Line => {
    const count = Math.max(0, wells[id] ?? 0);
    const amount = Math.round((count * seconds * 100) / sublight.total);
    return { label: times(name, count), detail: `${radius} ÷ ${slowly}`, amount, page: 33, ruling: 'R64' };
  });
  return summed('journey', 'Journey time, in seconds', [open, ...crossings].flatMap(ifAny));
}

/** The journeys that are kept with the ship, timed at its speeds of today. */
export function journeysBlock(rules: Rules, ship: ShipSheet): Block {
  const items = ship.journeys.map(({ uid, name = '', lightYears = 0, wells = {} }, index): Item => {
    const time = journey(rules, ship, lightYears, wells);
    const crossed = rules.starships.wells
      .filter(({ id }) => wells[id]! > 0)
      .map((well) => times(well.name, wells[well.id]!));
    return {
      id: uid ?? String(index),
      name: oneLine(name).trim() || `Journey ${index + 1}`,
      detail: [counted(lightYears, 'light year'), ...crossed].join(', '),
      figures: [{ id: 'time', label: 'Time', text: time && formatDuration(time.total) }],
    };
  });
  return { id: 'journeys', title: 'Journeys', items, only: FULL_SHEETS };
}

export function wellsTable({ starships: { wells } }: Rules): Rows {
  return [['Gravity well', 'Radius at the speed of light'], ...wells.map(({ name, radius }) => [name, radius])];
}
