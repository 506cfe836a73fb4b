import { formatNumber, signed } from '#core/rules/format.ts';
import { rowForValue } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Line } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { capped, ifAny, summed } from '#core/engine/values/sums.ts';
import type { Crew } from '#systems/machines/crew.ts';
import type { Rows } from '#core/rules/reference-tables.ts';
import type { Hull } from './hull.ts';
import { formatSublight, type ModuleLine, type ShipSheet } from './sheet.ts';

/** What a ship needs to know of its pilot and gunners, by value id. */
export const PILOT_FIGURES = ['piloting', 'defence', 'initiative', 'agility', 'attack'];
export const GUNNER_FIGURES = ['attack'];

export function speedsOf(
  rules: Rules,
  hull: Hull | undefined,
  modules: ModuleLine[],
): Pick<ShipSheet, 'sublight' | 'fold'> {
  const { below, speed } = rules.starships.crawl;
  const [engine, drive] = ['engine', 'fold'].map((role) => modules.find((module) => module.role === role));
  const lines: Line[] = [];
  if (engine && hull) {
    lines.push(
      { label: engine.name, amount: engine.gives, page: engine.page },
      { label: `${hull.size.name} ship`, amount: -hull.size.drag, page: 32, ruling: 'R45' },
    );
    if (sum(lines) < below) lines.push({ label: 'A crawl at least', amount: speed - sum(lines), page: 32 });
  }
  const detail = `${formatNumber(drive?.gives ?? 0)} × sub-light ${formatSublight(sum(lines))}`;
  const folding = drive ? [{ label: drive.name, detail, amount: (drive.gives * sum(lines)) / 100, page: 32 }] : [];
  return {
    sublight: summed('sublight', 'Sub-light speed, % of light', lines),
    fold: summed('fold', 'Fold speed, × light', folding),
  };
}

export function pilotedFigures(
  rules: Rules,
  hull: Hull | undefined,
  manoeuvre: number,
  pilot: Crew | undefined,
): Pick<ShipSheet, 'defence' | 'initiative' | 'evasion'> {
  const own = (id: string, name: string): Line =>
    pilot ? { label: `${pilot.name}’s ${name}`, amount: pilot.figure(id) } : { label: 'No pilot', amount: 0 };
  const piloting = own('piloting', 'Piloting');
  const withinSkill = (lines: Line[]): Line[] =>
    pilot
      ? capped(lines, piloting.amount, {
          label: `Capped at Piloting ${formatNumber(piloting.amount)}`,
          page: 36,
          ruling: 'R46',
        })
      : lines;
  const bySize = hull
    ? [{ label: `${hull.size.name} ship`, amount: hull.size.initiative, page: 36, ruling: 'R68' }]
    : [];
  const handling = hull
    ? [
        ...ifAny({
          label: 'Without the pilot’s AGI',
          detail: 'modifier',
          amount: 0 - (pilot?.modifier('agility') ?? 0),
          page: 36,
        }),
        {
          label: `Manoeuvre ${manoeuvre}`,
          detail: 'modifier',
          amount: rowForValue(rules, manoeuvre).modifier,
          page: 36,
        },
      ]
    : [];
  return {
    defence: summed('defence', 'Defence', withinSkill([own('defence', 'Defence'), ...handling])),
    initiative: summed('initiative', 'Initiative', withinSkill([own('initiative', 'initiative'), ...bySize])),
    evasion: summed('evasion', 'Evasive Defence', [piloting, ...bySize]),
  };
}

export function manoeuvresOf(
  rules: Rules,
  hull: Hull | undefined,
  { evasion, ramming }: Pick<ShipSheet, 'evasion' | 'ramming'>,
): ShipSheet['manoeuvres'] {
  if (!hull) return [];
  const { trade, turns } = rules.starships;
  const swap = (lost: string, won: string): string =>
    `${signed(-trade.cost)} ${lost} for ${signed(trade.gain)} ${won}, up to ${trade.times} times.`;
  const checks = turns.map(({ degrees, target }) => `${target} for ${degrees}°`).join(', ');
  return [
    { name: 'Evasion', text: `Defend at ${formatNumber(evasion.total)} for a round, in which the pilot cannot fire.` },
    {
      name: 'Ramming',
      text: `Attack with Piloting. Both ships face ${hull.size.physicalAttack} damage for each point of movement: ${formatNumber(ramming.total)} at full speed.`,
    },
    { name: 'Broadside', text: swap('Defence', 'Attack') },
    { name: 'Flying cautious', text: swap('Attack', 'Defence') },
    ...((hull.frame.vectoredThrust ?? hull.size.vectoredThrust)
      ? [{ name: 'Vectored thrust', text: `Turn sharply with Piloting: ${checks}.` }]
      : []),
  ];
}

/** Page 37's table, for the systems that this ship has. */
export function reroutingOf(
  rules: Rules,
  { shield, guns, sublight, lifeSupport }: Pick<ShipSheet, 'shield' | 'guns' | 'sublight' | 'lifeSupport'>,
): ShipSheet['rerouting'] {
  const { rerouting } = rules.starships;
  const step = rules.tables.qualityStep;
  const recharge = (factor: number): string =>
    `Recharges ${formatNumber((shield?.regeneration.total ?? 0) * factor)} a round`;
  const speed = (hundredths: number): string => `Sub-light ${formatSublight(hundredths)}`;
  const armed = guns.map(({ name, attack, damage, penetration }) => ({
    name,
    from: damage ? `Damage ${formatNumber(Math.floor(damage.total / 2))}` : 'No change',
    to: [
      `Attack ${formatNumber(attack.total + step.attack)}`,
      ...(damage ? [`damage ${formatNumber(damage.total + step.damage)}`] : []),
      `ignores ${formatNumber(penetration.total + step.penetration)} AT`,
    ].join(', '),
  }));
  return [
    ...(sublight.total > 0
      ? [{ name: 'Engine', from: speed(sublight.total / 2), to: speed(sublight.total + rerouting.engineBoost) }]
      : []),
    ...(shield ? [{ name: 'Shield', from: recharge(0.5), to: recharge(2) }] : []),
    // Identical guns share a row.
    ...new Map(armed.map((row) => [JSON.stringify(row), row])).values(),
    ...(lifeSupport.total > 0 ? [{ name: 'Life support', from: rerouting.lifeSupport, to: 'No change' }] : []),
  ];
}

export function turnsTable({ starships: { turns }, tables: { difficulties } }: Rules): Rows {
  return [
    ['Turn', ...turns.map(({ degrees }) => `${degrees}°`)],
    ['Difficulty', ...turns.map(({ target }) => difficulties.find((one) => one.target === target)?.name ?? target)],
  ];
}
