import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { ShipModuleRole, ShipSheet } from './sheet.ts';

export type PartRole = ShipModuleRole | 'bridge' | 'hull';

/** What can be aimed at, and damaged: a module, the bridge or the hull. */
export interface ShipPart {
  /** A module's `uid`, or else its role. */
  key: string;
  /** Two alike are numbered. */
  name: string;
  role: PartRole;
  /** To an attack that is aimed at it. */
  penalty: number;
  /** An engine's ship has this sub-light speed while it is whole. */
  speed?: number;
}

export const [BRIDGE, HULL_PART] = ['bridge', 'hull'] as const;

export const ROLE_NAMES: Record<PartRole, string> = {
  engine: 'Engine',
  weapon: 'Weapon',
  'life-support': 'Life support',
  bridge: 'Bridge',
  reactor: 'Reactor',
  hull: 'Hull',
  fold: 'Fold drive',
  array: 'Array',
  quarters: 'Quarters',
  facility: 'Facility',
};

export function isVitalPart({ role }: Pick<ShipPart, 'role'>): boolean {
  return role === 'bridge' || role === 'reactor';
}

/** The bridge takes no slots, and the hull is all round them (R69, R173). */
export function structureOf({ starships: { targeting } }: Rules): ShipPart[] {
  return [
    { key: BRIDGE, name: ROLE_NAMES.bridge, role: 'bridge', penalty: targeting[0]!.penalty },
    { key: HULL_PART, name: ROLE_NAMES.hull, role: 'hull', penalty: targeting.at(-1)!.penalty },
  ];
}

const partsUnder = remembered((rules: Rules) =>
  remembered(({ modules, sublight }: ShipSheet): ShipPart[] => {
    const names = modules.map(({ name, gun }) => (gun ? `${gun.name} mount` : name));
    const fitted = modules.map(({ uid, role, targeting }, index): ShipPart => {
      const name = names[index]!;
      const alike = (some: string[]): number => some.filter((one) => one === name).length;
      return {
        key: uid,
        name: alike(names) > 1 ? `${name} ${alike(names.slice(0, index + 1))}` : name,
        role,
        penalty: targeting.total,
        speed: role === 'engine' ? sublight.total : undefined,
      };
    });
    return [...fitted, ...structureOf(rules)];
  }),
);

/** Of a ship as it was built: its modules in the file's order, then the bridge and the hull. */
export function partsOf(rules: Rules, ship: ShipSheet): ShipPart[] {
  return partsUnder(rules)(ship);
}
