import type { Line, Value } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { summed } from '#core/engine/values/sums.ts';
import { findEntry, type Rules } from '#core/rules/rules.ts';
import type { PlayHooks } from '#play/hooks.ts';
import type { ShipStep } from '#systems/machines/play/hooks.ts';
import type { ShipModuleLine, ShipSheet } from '#systems/machines/ship/sheet.ts';
import { speedLostBy } from './harm.ts';

const withMore = ({ id, name, lines }: Value, ...more: Line[]): Value => summed(id, name, [...lines, ...more]);
const damaged = ({ name }: ShipModuleLine, amount: number, ruling: string): Line => ({
  label: name,
  detail: 'damaged',
  amount,
  page: 38,
  ruling,
});

/** A fold drive multiplies whatever speed is left. */
function slowed(rules: Rules, ship: ShipSheet, engine: ShipModuleLine, lost: number): Partial<ShipSheet> {
  const { sublight, fold } = ship;
  if (sublight.total === 0) return {};
  const { below, speed } = rules.starships.crawl;
  const lines = [damaged(engine, -lost, 'R179')];
  if (sublight.total - lost < below)
    lines.push({ label: 'A crawl at least', amount: speed - sublight.total + lost, page: 32 });
  const folding = damaged(engine, (fold.total * sum(lines)) / sublight.total, 'R179');
  return { sublight: withMore(sublight, ...lines), fold: fold.total > 0 ? withMore(fold, folding) : fold };
}

function holdsShield(rules: Rules, { technology }: ShipModuleLine): boolean {
  return technology.some(
    ({ id, state }) => state === 'active' && findEntry(rules, id, 'technology')?.tags?.includes('shield'),
  );
}

function without(rules: Rules, ship: ShipSheet, module: ShipModuleLine, speedLost: number): Partial<ShipSheet> {
  switch (module.role) {
    case 'engine':
      return slowed(rules, ship, module, speedLost);
    case 'fold':
      return { fold: withMore(ship.fold, damaged(module, -ship.fold.total, 'R180')) };
    case 'life-support':
      return { lifeSupport: withMore(ship.lifeSupport, damaged(module, -module.gives, 'R182')) };
    case 'quarters':
      return { quarters: withMore(ship.quarters, damaged(module, -module.gives, 'R180')) };
    case 'array':
      return ship.modules.some((one) => !one.isDamaged && holdsShield(rules, one)) ? {} : { shield: undefined };
    default:
      return {};
  }
}

export const damageStep: ShipStep = (built, { damage }, rules) => {
  const harmed = damage?.modules ?? {};
  if (!built.modules.some(({ uid }) => harmed[uid])) return built;
  const modules = built.modules.map((module) => (harmed[module.uid] ? { ...module, isDamaged: true } : module));
  const ship = { ...built, modules };
  for (const module of modules.filter(({ isDamaged }) => isDamaged))
    Object.assign(ship, without(rules, ship, module, speedLostBy(rules, harmed[module.uid]!)));
  return ship;
};

export const damageHooks: PlayHooks = {
  statusOf({ sheet }, { key }) {
    const isDamaged = sheet.ship?.modules.some(({ gun, isDamaged: is }) => is && gun?.key === key);
    return isDamaged ? { locks: ['Its mount is damaged, and cannot fire until it is repaired.'] } : undefined;
  },
};
