import { describe, expect, it } from 'vitest';
import { withUids } from '#core/character/uids.ts';
import { derive } from '#core/engine/derive.ts';
import { preparedCopy } from '#play/encounter/aftermath.ts';
import { cast } from '#play/encounter/cast.ts';
import { ordersOf } from '#play/encounter/orders.ts';
import { rounds } from '#play/encounter/round.ts';
import { rowsOf } from '#play/encounter/rows.ts';
import { stages } from '#play/encounter/stages.ts';
import { eventsOf } from '#play/encounter/wounds/events.ts';
import { play } from '#play/fighter-commands.ts';
import { turnFrom } from '#play/initiative.ts';
import { unconscious } from '#play/life.ts';
import { fightOut } from '#play/simulator/fight.ts';
import { knownCrews, withPresentCrew } from '#systems/machines/known-crew.ts';
import { hostedFighter } from '#systems/machines/play/hosting.ts';
import { SYSTEMS } from '#systems/registry.ts';
import { built, fight, recruit } from '#testing/encounters.ts';
import { example } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { flown, freighter, shipRecruit, starfighter } from '#testing/ship-fights.ts';
import { hangarOf } from '#testing/ships.ts';
import { aboard, placeOf } from './aboard.ts';
import { crewCommands } from './commands.ts';

const crewOf = ({ sheet }) => sheet.ship.stations.map(({ hand, isPilots }) => (isPilots ? '-' : hand?.name));
const attacks = ({ sheet }) => sheet.ship.guns.map(({ attack }) => attack.total);
const WINDED = { name: 'Winded', amount: -20 };

describe('stations', () => {
  it('has one for the pilot, each gun, the engineer and the arrays', () => {
    const { stations, skills } = flown({ ...freighter, engineer: { name: 'Dov', figures: { repair: 70 } } }).ship()
      .sheet.ship;
    expect(stations.map(({ id }) => id)).toEqual(['pilot', 'gunner/dorsal', 'gunner/tail', 'engineer', 'arrays']);
    expect(stations.map(({ hand }) => hand.name)).toEqual(['Ines', 'Bo', 'Cass', 'Dov', 'Ines']);
    expect(skills.repair.total).toBe(70);
    expect(crewOf(flown(starfighter).ship())).toEqual(['Rook', '-', '-']);
  });

  it('swaps two people, with their figures, in one step of Undo', () => {
    const table = flown();
    const [bo, cass] = attacks(table.ship());
    table.send(crewCommands.take('gunner/dorsal', 'typed/gunner/tail'));
    table.send(crewCommands.take('gunner/dorsal', 'typed/gunner/tail'));
    expect(crewOf(table.ship())).toEqual(['Ines', 'Cass', 'Bo', '-', '-']);
    expect(attacks(table.ship())).toEqual([bo - 30, cass + 30]);
    expect(table.log()).toEqual(['Honest Margin · Gunner 1: Cass takes over, changing places with Bo']);
    table.undo();
    expect(attacks(table.ship())).toEqual([bo, cass]);
  });

  it('locks the stations of a pilot who is out, until someone takes over', () => {
    const table = flown();
    table.send(crewCommands.setOut('typed/pilot', true));
    const locks = () => table.ship().sheet.ship.stations.map(({ lock }) => !!lock);
    expect(locks()).toEqual([true, false, false, true, true]);
    expect(table.ship().sheet.values.piloting.total).toBe(0);
    table.send(crewCommands.take('gunner/tail', 'typed/pilot'));
    table.send(crewCommands.take('pilot', 'typed/gunner/dorsal'));
    expect(crewOf(table.ship())).toEqual(['Bo', '-', 'Cass', '-', '-']);
    expect(locks()).not.toContain(true);
  });

  it('keeps a pilot flying who takes an empty station too', () => {
    const table = flown(starfighter);
    table.send(crewCommands.take('engineer', 'typed/pilot'));
    expect(crewOf(table.ship())).toEqual(['Rook', '-', 'Rook']);
  });

  it('leaves a station to the pilot once its person is gone from the file', () => {
    const table = flown(freighter, { ship: { crew: { at: { engineer: 'someone', 'gunner/sold': 'typed/pilot' } } } });
    expect(crewOf(table.ship())).toEqual(['Ines', 'Bo', 'Cass', '-', '-']);
  });
});

describe('present figures', () => {
  const ship = { ...starfighter, pilot: { name: 'Old', from: 'ann', figures: { piloting: 1 } } };

  it('take the place of a copy, where the person is known', () => {
    const file = { ...hangarOf(ship), id: 'known' };
    expect(withPresentCrew(file)).toBe(file);
    knownCrews.setState({ known: new Map([['ann', { name: 'Ann', figures: { piloting: 90 } }]]) });
    const renewed = withPresentCrew(file);
    expect(renewed.ships[0].pilot).toEqual({ name: 'Ann', from: 'ann', figures: { piloting: 90 } });
    expect(withPresentCrew(renewed)).toBe(renewed);
  });

  it('bring the owner’s and a shipmate’s conditions to a play sheet', () => {
    const modules = ship.modules.with(3, { ...ship.modules[3], gunner: { owner: true } });
    const sheet = derive(rules, withUids(SYSTEMS, example({ ships: [{ ...ship, modules }] })));
    const person = (vitals) => ({ name: 'Ann', rules, sheet, vitals });
    const flying = (own, mate) =>
      hostedFighter({ ...person(own), shipmates: new Map([['ann', person(mate)]]) }, ship.uid);
    const [well, hurt] = [flying({}, {}), flying({ conditions: [WINDED] }, { conditions: [unconscious('')] })];
    expect(well.sheet.values.piloting.total).toBe(sheet.values.piloting.total);
    expect(attacks(hurt)).toEqual([attacks(well)[0] - 20]);
    expect(hurt.sheet.ship.stations[0].lock).toBe('Ann cannot work it: unconscious.');
  });
});

describe('in an encounter', () => {
  const member = (name) => ({ ...recruit(name), side: 'party', from: name });
  const ours = { ...shipRecruit({ ...freighter, pilot: { ...freighter.pilot, from: 'Ann' } }, 'party'), from: 'h/f' };
  const battle = () => fight(ours, member('Ann'), member('Ben'), shipRecruit(starfighter));
  const MARGIN = 'Honest Margin';

  it('puts the party aboard, its named crew at their stations and the rest where there is nobody', () => {
    const desk = battle();
    expect(crewOf(desk.one(MARGIN))).toEqual(['Ann', 'Bo', 'Cass', 'Ben', '-']);
    expect(placeOf(desk.one('Ben'), desk.all())).toBe('Engineer aboard Honest Margin');
    expect(aboard(desk.one(MARGIN), desk.all()).map(({ part }) => part)).toEqual(['bridge', 'reactor']);
  });

  it('counts their wounds, and loses them when they leave', () => {
    const desk = battle();
    const piloting = () => desk.one(MARGIN).sheet.values.piloting.total;
    const own = desk.one('Ann').sheet.values.piloting.total;
    expect(piloting()).toBe(own);
    desk.one('Ann').send(play.addCondition(WINDED));
    expect(piloting()).toBe(own - 20);
    desk.act(cast.board(desk.id('Ann')));
    expect(crewOf(desk.one(MARGIN))).toEqual(['Ben', 'Bo', 'Cass', '-', '-']);
    desk.undo();
    desk.act(cast.remove(desk.id('Ann')));
    expect(crewOf(desk.one(MARGIN))[0]).toBe('Ben');
    desk.act(cast.remove(desk.id(MARGIN)));
    expect(desk.one('Ben').entry.aboard).toBeUndefined();
  });

  it('takes no ship aboard a ship', () => {
    const desk = battle();
    desk.act(cast.board(desk.id('Gadfly'), desk.id(MARGIN)));
    expect(desk.one('Gadfly').entry.aboard).toBeUndefined();
  });

  it('keeps those aboard from being the default targets of outsiders, but not of boarders', () => {
    const desk = battle();
    desk.act(cast.join([{ ...recruit('Pirate'), count: 3 }]));
    const targets = () => ordersOf(rowsOf(desk.all()).at(-1), desk.all()).targets;
    expect(targets()).toEqual([desk.id(MARGIN)]);
    desk.act(cast.board(desk.id('Pirate 1'), desk.id(MARGIN)));
    expect(targets()).toEqual([desk.id('Ann'), desk.id('Ben')]);
    expect(crewOf(desk.one(MARGIN)).at(-1)).toBe('-');
  });

  function turnsIn(desk) {
    const names = [];
    for (let one = turnFrom(desk.all()); one; one = turnFrom(desk.all(), one.entry.id)) names.push(one.name);
    return names.toSorted();
  }

  it('gives those aboard the ship’s turn, and their own again once they are out or boarded', () => {
    const desk = battle();
    desk.start();
    expect(turnsIn(desk)).toEqual(['Gadfly', MARGIN]);
    desk.act(cast.board(desk.id('Ben')));
    expect(turnsIn(desk)).toEqual(['Ben', 'Gadfly', MARGIN]);
    desk.act(cast.join([recruit('Pirate')]));
    desk.act(cast.board(desk.id('Pirate'), desk.id(MARGIN)));
    expect(turnsIn(desk)).toContain('Ann');
  });

  it('keeps a wrecked ship’s turn for its crew, who have their own from the next round', () => {
    const desk = battle();
    desk.start();
    desk.now.fighters[0].vitals.lifeLost = 9999;
    expect(turnsIn(desk)).toEqual(['Gadfly', MARGIN]);
    desk.act(rounds.next(1));
    expect(turnsIn(desk)).toEqual(['Ann', 'Ben', 'Gadfly']);
  });

  it('spares them in the simulator', () => {
    const desk = battle();
    const entrants = desk.now.fighters.map((entry) => ({ ...built(entry), entry }));
    const sent = [];
    fightOut(entrants, 1, (command) => sent.push(command));
    const named = sent.filter(({ type }) => type.startsWith('strike')).flatMap(({ args }) => args.slice(0, 2));
    expect(new Set(named)).toEqual(new Set([desk.id(MARGIN), desk.id('Gadfly')]));
  });

  it('carries a ship’s damage out of a fight, and nothing of how it was flown', () => {
    const damage = { modules: { tail: {} } };
    const vitals = { lifeLost: 40, ship: { damage, flying: {}, chase: {}, crew: { at: { engineer: '' } } } };
    const entry = { ...ours, id: 'one', vitals };
    const [{ event }] = eventsOf('fight', { fighters: [entry], stage: 'ended' }, built);
    expect(event.after.lifeLost).toBe(40);
    expect(event.after.ship).toEqual({ damage });
  });

  it('keeps the party’s ship in a copy of the fight, and starts it as it then stands', () => {
    const desk = battle();
    desk.now = preparedCopy(desk.now, 'Again');
    desk.act(stages.start([member('Ann')], [{ ...ours, vitals: { lifeLost: 25 } }]));
    expect(desk.one(MARGIN).vitals.lifeLost).toBe(25);
    expect(desk.one('Ann').entry.aboard).toBe(desk.id(MARGIN));
  });
});
