import type { Line, Value } from '#core/engine/sheet.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import { valueName } from '#core/rules/lookups.ts';
import type { Rows } from '#core/rules/reference-tables.ts';
import type { Rules } from '#core/rules/rules.ts';
import { formatSublight, type Gun, type ShipModuleLine, type ShipModuleRole, type ShipSheet } from './sheet.ts';

// Page 37's table (R180). The printed sheet, the engineer's preview and the ship in play all read it here.

/** Power is taken from a module, or sent to it. */
export const FEEDS = ['starved', 'boosted'] as const;
export type Feed = (typeof FEEDS)[number];

/** The table's rows, in the order in which they are shown. */
export const SYSTEM_NAMES: Partial<Record<ShipModuleRole, string>> = {
  engine: 'Engine',
  array: 'Shield',
  weapon: 'Weapon',
  'life-support': 'Life support',
};

/** The first array that holds one, since a ship has one shield (R67). */
function shieldArrayOf(rules: Rules, { modules }: ShipSheet): ShipModuleLine | undefined {
  return modules.find(({ technology }) =>
    technology.some(({ id, state }) => state === 'active' && rules.entries.get(id)?.tags?.includes('shield')),
  );
}

/** The modules that power can be moved between. */
export function routable(rules: Rules, ship: ShipSheet): ShipModuleLine[] {
  const [engine, shield] = [ship.modules.find(({ role }) => role === 'engine'), shieldArrayOf(rules, ship)];
  const guns = ship.modules.filter(({ gun }) => gun);
  return [engine ?? [], shield ?? [], guns, ship.modules.filter(({ role }) => role === 'life-support')].flat();
}

function adding(value: Value, amount: number, why: Omit<Line, 'amount'>): Value {
  return amount === 0 ? value : { ...value, lines: [...value.lines, { ...why, amount }], total: value.total + amount };
}

function withGun(ship: ShipSheet, uid: string, change: (gun: Gun) => Gun): ShipSheet {
  const old = ship.modules.find((module) => module.uid === uid)?.gun;
  if (!old) return ship;
  const gun = change(old);
  return {
    ...ship,
    modules: ship.modules.map((module) => (module.uid === uid ? { ...module, gun } : module)),
    guns: ship.guns.map((one) => (one.key === gun.key ? gun : one)),
  };
}

/** The ship with one module starved or boosted. */
export function withFeed(rules: Rules, ship: ShipSheet, uid: string, feed: Feed): ShipSheet {
  const { starved, shieldBoost, engineBoost } = rules.starships.rerouting;
  const role = ship.modules.find((module) => module.uid === uid)?.role;
  const isStarved = feed === 'starved';
  const why = { label: isStarved ? 'Starved of power' : 'Boosted with power', page: 37, ruling: 'R180' };
  const times = (value: Value, factor: number): Value =>
    adding(value, Math.floor(value.total * factor) - value.total, { ...why, detail: `× ${factor}` });
  const { sublight, fold, shield } = ship;
  if (role === 'engine' && sublight.total > 0) {
    const { below, speed: crawl } = rules.starships.crawl;
    const left = sublight.total * starved;
    const gain = isStarved ? (left < below ? crawl : left) - sublight.total : engineBoost;
    const folding = (fold.total * gain) / sublight.total;
    return { ...ship, sublight: adding(sublight, gain, why), fold: adding(fold, folding, why) };
  }
  if (role === 'array' && shield)
    return {
      ...ship,
      shield: { ...shield, regeneration: times(shield.regeneration, isStarved ? starved : shieldBoost) },
    };
  const step = rules.tables.qualityStep;
  const better = { ...why, detail: 'a grade of quality' };
  return withGun(ship, uid, (gun) =>
    isStarved
      ? { ...gun, damage: gun.damage && times(gun.damage, starved) }
      : {
          ...gun,
          attack: adding(gun.attack, step.attack, better),
          damage: gun.damage && adding(gun.damage, step.damage, better),
          penetration: adding(gun.penetration, step.penetration, better),
        },
  );
}

/** The ship with a module that has lost so much of its quality's bonus, which on a mount counts for Attack (R66). */
export function withLessQuality(ship: ShipSheet, uid: string, lost: number): ShipSheet {
  const amount = Math.min(lost, ship.modules.find((module) => module.uid === uid)?.quality ?? 0);
  const modules = ship.modules.map((one) => (one.uid === uid ? { ...one, quality: one.quality - amount } : one));
  const why = { label: 'Short circuit', page: 37, ruling: 'R181' };
  return withGun({ ...ship, modules }, uid, (gun) => ({ ...gun, attack: adding(gun.attack, -amount, why) }));
}

/** The figures of a module that power changes, as `ship` has them: "Sub-light 0.6". */
export function feedText(rules: Rules, ship: ShipSheet, uid: string, feed?: Feed): string {
  const { role, gun } = ship.modules.find((module) => module.uid === uid)!;
  if (role === 'engine') return `Sub-light ${formatSublight(ship.sublight.total)}`;
  if (role === 'array')
    return ship.shield ? `Recharges ${formatNumber(ship.shield.regeneration.total)} a round` : 'Shield down';
  if (!gun) return feed === 'starved' ? rules.starships.rerouting.lifeSupport : feed ? 'No change' : 'Good air';
  const damage = gun.damage && formatNumber(gun.damage.total);
  if (feed !== 'boosted') return damage ? `Damage ${damage}` : feed ? 'No change' : 'No damage';
  const { attack, penetration } = gun;
  return `Attack ${formatNumber(attack.total)}, ${damage ? `damage ${damage}, ` : ''}ignores ${formatNumber(penetration.total)} AT`;
}

export function reroutingRules(rules: Rules): Record<'check' | 'risk', string> {
  const { skills, check, steps, risk } = rules.starships.rerouting;
  const names = skills.map((id) => valueName(rules, id)).join(' or ');
  return {
    check: `A ${names} check of ${check}, ${steps} difficulties harder for each unit of power already moved that round. It lasts until changed.`,
    risk: `Each minute, a boosted module shorts out on a d100 of ${risk} or less, then ${2 * risk}, then ${3 * risk}. One of quality loses a grade for a while instead.`,
  };
}

export function reroutingTable({ starships: { rerouting }, tables: { qualityStep: step } }: Rules): Rows {
  const { starved, shieldBoost, engineBoost, lifeSupport } = rerouting;
  const better = `${signed(step.attack)} Attack, ${signed(step.damage)} damage, ignores ${step.penetration} more AT`;
  return [
    ['Module', 'Starved', 'Boosted'],
    ['Engine', `Speed × ${starved}`, `+${formatSublight(engineBoost)} sub-light`],
    ['Shield', `Recharge × ${starved}`, `Recharge × ${shieldBoost}`],
    ['Weapon', `Damage × ${starved}`, better],
    ['Life support', lifeSupport, 'No change'],
  ];
}
