import type { Sheet, Value } from '#core/engine/sheet.ts';
import { rollWith } from '#core/engine/values/values.ts';
import { withLines } from '#play/standing.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import type { Machine } from '#systems/machines/machine.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';

declare module '#core/engine/sheet.ts' {
  interface Sheet {
    /** In play: the ship or robot that it is the sheet of, as that was built and crewed. */
    machine?: Machine;
    /** That ship as it stands now. The sheet's weapons, defence and shield follow it. */
    ship?: ShipSheet;
  }
}

declare module '#systems/gear/lines.ts' {
  interface Weapon {
    /** Of a ship's gun: someone other than the pilot fires it, and so is not Taking Fire when the ship defends (R157). */
    hasGunner?: boolean;
  }
}

/** The sheet with this ship's figures wherever play looks for them. */
export function following(sheet: Sheet, ship: ShipSheet): Sheet {
  const { values } = sheet;
  const rolled = (value: Value, id = value.id, name = value.name): Value => ({
    ...value,
    id,
    name,
    roll: value.roll ?? rollWith(value.total, values['fumble-range']!.total, values['open-range']!.total),
  });
  const { initiative, shield, skills } = ship;
  const piloting = rolled(skills.piloting, 'piloting');
  const armed = (weapon: Weapon): Weapon => ({
    ...weapon,
    attack: rolled(weapon.attack),
    initiative,
    hasGunner: ship.stations.some(({ gun, isPilots }) => gun === weapon.key && !isPilots),
  });
  const attack = withLines(rolled(piloting, 'attack', 'Attack'), ship.hullAttack ?? []);
  return {
    ...sheet,
    ship,
    shield,
    weapons: [armed({ ...sheet.weapons[0]!, attack }), ...ship.guns.map(armed)],
    values: {
      ...values,
      initiative,
      piloting,
      defence: rolled(ship.defence),
      computers: rolled(skills.computers, 'computers'),
      repair: rolled(skills.repair, 'repair'),
    },
  };
}

/** A ship's sheet with another crew in it. It is cheap, since only what a crew changes is worked out again. */
export function withShip(sheet: Sheet, ship: ShipSheet): Sheet {
  return following({ ...sheet, machine: ship }, ship);
}
