import type { Line, Value } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { summed } from '#core/engine/values/sums.ts';
import { findEntry, type Rules } from '#core/rules/rules.ts';
import { counted } from '#core/rules/format.ts';
import type { Mark, PlayHooks, WeaponStatus } from '#play/hooks.ts';
import type { ShipStep } from '#systems/machines/play/hooks.ts';
import type { ShipModuleLine, ShipSheet } from '#systems/machines/ship/sheet.ts';
import { type Harm, harmsOf, speedLostBy } from './harm.ts';
import { forget } from '#play/drafts.ts';
import type { Fighter } from '#play/standing.ts';
import type { Span } from '#play/time.ts';
import type { Vitals } from '#play/vitals.ts';
import type { Hand } from '#systems/machines/crew.ts';
import type { ShipState } from '#systems/machines/play/state.ts';
import { withCrew } from '#systems/machines/ship/flying.ts';
import { manned } from '#systems/machines/ship/stations.ts';
import { airLeft, airSeconds, givingNoAir, hasLeft, isCaught } from './air.ts';
import { damageIn } from './hit.ts';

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
  const lines = [damaged(engine, -lost, 'R175')];
  if (sublight.total - lost < below)
    lines.push({ label: 'A crawl at least', amount: speed - sublight.total + lost, page: 32 });
  const folding = damaged(engine, (fold.total * sum(lines)) / sublight.total, 'R175');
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
      return { fold: withMore(ship.fold, damaged(module, -ship.fold.total, 'R176')) };
    case 'quarters':
      return { quarters: withMore(ship.quarters, damaged(module, -module.gives, 'R176')) };
    case 'array':
      return ship.modules.some((one) => !one.isDamaged && holdsShield(rules, one)) ? {} : { shield: undefined };
    default:
      return {};
  }
}

function withModulesDamaged(rules: Rules, built: ShipSheet, { damage }: ShipState): ShipSheet {
  const harmed = damage?.modules ?? {};
  if (!built.modules.some(({ uid }) => harmed[uid])) return built;
  const modules = built.modules.map((module) => (harmed[module.uid] ? { ...module, isDamaged: true } : module));
  const ship = { ...built, modules };
  for (const module of modules.filter(({ isDamaged }) => isDamaged))
    Object.assign(ship, without(rules, ship, module, speedLostBy(rules, harmed[module.uid]!)));
  return ship;
}

function withAirFailing(rules: Rules, ship: ShipSheet, state: ShipState): ShipSheet {
  const lines = givingNoAir(rules, ship, state).map(({ name, gives }) => ({
    label: name,
    detail: 'failing',
    amount: -gives,
    page: 37,
    ruling: 'R178',
  }));
  return lines.length > 0 ? { ...ship, lifeSupport: withMore(ship.lifeSupport, ...lines) } : ship;
}

/** Nobody works a station that they have fled. */
function withStationsLeft(rules: Rules, ship: ShipSheet, state: ShipState): ShipSheet {
  const isAway = ({ who }: Hand): boolean => hasLeft(state, who) && isCaught(rules, ship, state, who);
  if (!ship.stations.some(({ hand }) => hand && isAway(hand))) return ship;
  const posts = ship.stations.map(({ id, role, name, module, gun }) => ({ id, role, name, module, gun }));
  const stations = manned(posts, ({ id }) => {
    const { hand, isPilots } = ship.stations.find((one) => one.id === id)!;
    if (isPilots) return undefined;
    return hand && isAway(hand) ? { ...hand, out: hand.out ?? 'Sheltering' } : hand;
  });
  return withCrew(rules, ship, stations);
}

export const damageStep: ShipStep = (built, state, rules) =>
  withAirFailing(rules, withModulesDamaged(rules, withStationsLeft(rules, built, state), state), state);

/** The air that failing life support has used comes back as soon as that works again (R178). */
function spendAir({ rules, sheet }: Fighter, draft: Vitals, span: Span): Line[] {
  const left = airLeft(rules, sheet.ship!, draft.ship);
  if (left === undefined) {
    const damage = draft.ship?.damage;
    if (damage) forget(damage, 'airUsed');
    if (damage && !damage.breached) forget(damage, 'left');
    return [];
  }
  const { [span.period]: each, hour } = rules.tables.secondsIn;
  const used = Math.min(left, span.count * each);
  damageIn(draft).airUsed = airSeconds(rules) - left + used;
  const hours = Math.ceil(left / hour) - Math.ceil((left - used) / hour);
  return hours > 0 ? [{ label: 'Hours of air', amount: -hours, page: 37, ruling: 'R178' }] : [];
}

const DROPPED_ONCE: WeaponStatus = { locks: [], isDisposable: true };
const DAMAGED_MOUNT = 'Its mount is damaged, and cannot fire until it is repaired.';

export const damageHooks: PlayHooks = {
  passTime: spendAir,
  statusOf({ sheet }, { key }) {
    return sheet.ship!.guns.some((gun) => gun.key === key && gun.isDisposable) ? DROPPED_ONCE : undefined;
  },
  locksOn({ sheet }, { key }) {
    const { modules, stations } = sheet.ship!;
    const locks = modules.some(({ gun, isDamaged }) => isDamaged && gun?.key === key) ? [DAMAGED_MOUNT] : [];
    const unmanned = stations.find(({ gun }) => gun === key)?.lock;
    return unmanned ? [...locks, unmanned] : locks;
  },
  marks(ship) {
    const harms = harmsOf(ship);
    const marked = (kind: Harm['kind'], text: (count: number) => string): Mark[] => {
      const some = harms.filter((harm) => harm.kind === kind);
      return some.length > 0
        ? [{ text: text(some.length), title: some.map((harm) => harm.text).join(' '), tone: 'bad' }]
        : [];
    };
    return [
      ...marked('damaged', (count) => `${counted(count, 'part')} damaged`),
      ...marked('breached', (count) => `${counted(count, 'area')} open to space`),
    ];
  },
};
