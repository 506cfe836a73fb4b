import { withUids } from '#core/character/uids.ts';
import { derive } from '#core/engine/derive.ts';
import { alone, fighterIn } from '#play/alone.ts';
import { apply, undo } from '#play/apply.ts';
import { playRecord } from '#play/play-record.ts';
import { liveMachine } from '#systems/machines/play/hosting.ts';
import { SYSTEMS } from '#systems/registry.ts';
import { rules } from './rules.ts';
import { hangarOf } from './ships.ts';

const gunner = (name, attack) => ({ name, figures: { attack } });

/** A Small Freighter with a shield and two guns. Each module's uid is in plain words. */
export const freighter = {
  uid: 'freighter',
  name: 'Honest Margin',
  frame: 'small-freighter',
  crew: 4,
  pilot: { name: 'Ines', figures: { piloting: 120, defence: 90, initiative: 60, agility: 5, attack: 60 } },
  modules: [
    { uid: 'engine', id: 'impulse-engine' },
    { uid: 'fold', id: 'f-type-fold' },
    { uid: 'reactor', id: 'fusion-reactor', size: 4, quality: 5 },
    { uid: 'air', id: 'life-support' },
    { uid: 'dorsal', id: 'ship-weapon-system', weapon: { uid: 'hmg', id: 'hmg' }, gunner: gunner('Bo', 110) },
    { uid: 'tail', id: 'ship-weapon-system', weapon: { uid: 'mg', id: 'mg' }, gunner: gunner('Cass', 80) },
    { uid: 'array', id: 'ship-tech-array', quality: 5, technology: [{ uid: 'shield', id: 'personal-shield' }] },
  ],
};

/** A Heavy Fighter, whose pilot fires its gun. */
export const starfighter = {
  uid: 'fighter',
  name: 'Gadfly',
  frame: 'heavy-fighter',
  pilot: { name: 'Rook', figures: { piloting: 100, defence: 80, initiative: 70, agility: 5, attack: 100 } },
  modules: [
    { uid: 'engine-2', id: 'twin-pulse-engine' },
    { uid: 'reactor-2', id: 'fusion-reactor', size: 2 },
    { uid: 'air-2', id: 'life-support' },
    { uid: 'nose', id: 'ship-weapon-system', mount: 'enormous', weapon: { uid: 'cannon', id: 'hmg' } },
  ],
};

/** For `fight` in encounters.ts. */
export const shipRecruit = (ship, side = 'opponents') => ({
  name: ship.name,
  side,
  machine: { file: withUids(SYSTEMS, hangarOf(ship)), uid: ship.uid },
});

/** A ship on its hangar's play sheet. Each change goes through JSON and the schema, as it does through storage. */
export function flown(ship = freighter, vitals = {}, owner = hangarOf(ship)) {
  const player = { name: 'Hangar', rules, sheet: derive(rules, withUids(SYSTEMS, owner)) };
  const stored = (value) => JSON.parse(JSON.stringify(value));
  let steps = 0;
  const table = {
    now: { version: 1, vitals: { machines: { [ship.uid]: vitals } } },
    /** To the owner. */
    act: (order, note) => {
      const command = stored({ ...order, note, id: String((steps += 1)), at: steps, seed: 1 });
      table.now = playRecord.parse(stored(apply(alone(player), table.now, command)));
    },
    /** The ship as it stands, as a `LiveFighter`. */
    ship: () => liveMachine({ ...fighterIn(table.now, player), send: table.act }, ship.uid),
    send: (command, note) => table.ship().send(command, note),
    undo: () => table.act(undo()),
    log: () => table.now.log.map(({ text }) => text),
  };
  return table;
}
