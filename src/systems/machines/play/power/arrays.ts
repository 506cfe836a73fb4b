import type { Sheet, Value } from '#core/engine/sheet.ts';
import { remembered } from '#core/rules/remembered.ts';
import { type Fighter, statesOf } from '#play/standing.ts';
import { withCharges } from '#play/technology/charges.ts';
import { type Piece, piecesOf } from '#play/technology/pieces.ts';
import { faultsOf } from '#play/technology/played.ts';
import { following } from '#systems/machines/play/following.ts';
import type { ShipModuleLine, ShipSheet } from '#systems/machines/ship/sheet.ts';

// R184. A ship has no file of its own to derive again, so what is not working is taken off its sheet.

/** Why each array that runs nothing does not. Reactors that give too little leave the last arrays dark. */
function darkArrays({ modules, power }: ShipSheet): Map<ShipModuleLine, string> {
  const dark = new Map<ShipModuleLine, string>();
  let short = -power.left;
  for (const array of modules.filter(({ role }) => role === 'array').toReversed()) {
    if (array.isDamaged) dark.set(array, 'Its array is damaged');
    else if (short > 0) dark.set(array, 'The reactors give too little power');
    short += array.power;
  }
  return dark;
}

function without(sheet: Sheet, running: Piece[], switchedOff: Record<string, string>): Sheet {
  const working = running.filter(({ uid }) => !switchedOff[uid]);
  const gone = running.filter(({ id }) => !working.some((one) => one.id === id));
  const isLeft = (id: string): boolean => !gone.some((piece) => piece.id === id);
  const plain = (value: Value): Value => ({
    ...value,
    situational: value.situational.filter(({ entry }) => isLeft(entry)),
  });
  const ship = sheet.ship!;
  const hasShield = working.some(({ entry }) => entry.tags?.includes('shield'));
  const guns = ship.guns.map((gun) => ({ ...gun, attack: plain(gun.attack) }));
  const knacks = Object.entries(sheet.knacks).filter(([, { label }]) => !gone.some(({ name }) => name === label));
  return {
    ...following(sheet, { ...ship, guns, shield: hasShield ? ship.shield : undefined }),
    switchedOff,
    technology: sheet.technology.map((line) => (switchedOff[line.uid] ? { ...line, state: 'dormant' } : line)),
    usables: sheet.usables.filter(({ id }) => isLeft(id)),
    situational: sheet.situational.filter(({ entry }) => isLeft(entry)),
    knacks: Object.fromEntries(knacks),
  };
}

const variantsOf = remembered((_standing: Sheet) => new Map<string, Sheet>());
const behind = new WeakMap<Sheet, Sheet>();

/** The sheet that `withArrays` was given. */
export function beforeArrays(sheet: Sheet): Sheet {
  return behind.get(sheet) ?? sheet;
}

function dimmed(fighter: Fighter): Sheet {
  const { sheet, vitals } = fighter;
  const ship = sheet.ship!;
  const { broken, field } = vitals.technology ?? {};
  const jammer = statesOf(fighter).find(({ jams }) => jams);
  if (!broken && !field && !jammer && !vitals.ship?.damage?.modules && ship.power.left >= 0) return sheet;
  const known = variantsOf(sheet);
  const key = `${jammer?.id} ${!!field} ${broken?.join()}`;
  if (!known.has(key)) {
    const running = piecesOf(fighter).filter(({ state }) => state === 'active');
    const dark = [...darkArrays(ship)];
    const off = faultsOf(
      fighter,
      running,
      ({ uid }) => dark.find(([array]) => array.technology.some((one) => one.uid === uid))?.[1],
    );
    known.set(key, Object.keys(off).length > 0 ? without(sheet, running, off) : sheet);
  }
  return known.get(key)!;
}

/** Without the technology that is dark, broken or blocked, and with the charges that are set. */
export function withArrays(fighter: Fighter, sheet: Sheet): Sheet {
  if (sheet.technology.length === 0) return sheet;
  const played = withCharges({ ...fighter, sheet: dimmed({ ...fighter, sheet }) });
  if (played !== sheet) behind.set(played, sheet);
  return played;
}
