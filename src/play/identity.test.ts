import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { edited } from '#core/advice/edit.ts';
import { SYSTEMS } from '#systems/registry.ts';
import { playRecord } from './play-record.ts';
import { withNewUids, withUids } from '#core/character/uids.ts';
import play from '#documents/samples/v1-twins-play.json' with { type: 'json' };
import twins from '#documents/samples/v1-twins.json' with { type: 'json' };
import { example } from '#testing/examples.ts';
import { moduleRules } from '#testing/modules.ts';
import { rules } from '#testing/rules.ts';
import { derive } from '#core/engine/derive.ts';
import { countParted } from '#systems/gear/cells.ts';
import { removeGear, setStatus } from '#systems/gear/gear-edits.ts';
import { moveGear } from '#systems/gear/moves.ts';
import { shipyard } from '#systems/machines/ship/offers.ts';
import { checkWith } from './hazards/check.ts';
import { hostedFighter } from '#systems/machines/play/hosting.ts';
import { lifeLeft } from './standing.ts';
import { cellsOf, drawCharge } from './power.ts';
import { upgradedVitals } from './upgrade.ts';
import SENTENCES from './v1-switches.json' with { type: 'json' };
import { roundsLeft, statusOf } from './weapons.ts';
import { isDamaged } from '#systems/machines/play/damage/harm.ts';

/** The character after each recipe in turn, as the wizard saves it. */
function after(character, ...recipes) {
  return recipes.reduce(
    (before, recipe) =>
      edited(withNewUids(SYSTEMS, edited(before, recipe)), (draft) => countParted(rules, before, draft)),
    withUids(SYSTEMS, character),
  );
}

function inPlay(character, vitals = play.vitals, under = rules) {
  const fighter = { name: '', rules: under, sheet: derive(under, character), vitals };
  return { ...fighter, vitals: upgradedVitals(fighter) };
}

function pistolsOf(character) {
  const fighter = inPlay(character);
  const pistols = fighter.sheet.weapons.filter(({ id }) => id === 'heavy-pistol');
  return pistols.map((one) => (statusOf(fighter, one).locks.length > 0 ? 'wrecked' : roundsLeft(fighter, one)));
}

const machinesOf = (owner) => owner.sheet.machines.map(({ uid }) => hostedFighter(owner, uid));
const hullsOf = (character) => machinesOf(inPlay(character)).map(lifeLeft);

function partsOf(character, index, vitals?) {
  const {
    sheet: { weapons: guns, machine },
    vitals: damage,
  } = machinesOf(inPlay(character, vitals))[index];
  const modules = (machine.modules ?? machine.components).map(({ uid, id }) => ({ key: uid ?? id }));
  return {
    fired: guns.filter(({ clip }) => clip).map(({ key }) => damage.fired?.[key] ?? 0),
    damaged: modules.flatMap(({ key }, at) =>
      isDamaged(damage, key) || damage.conditions?.some(({ kind }) => kind === `damaged/${key}`) ? at : [],
    ),
  };
}

const switchedOn = ({ sheet, vitals }) =>
  sheet.situational.filter(({ key }) => vitals.switches.includes(key)).map(({ source, when }) => `${source}, ${when}`);

const buy = (id) => (draft) => draft.gear.push({ id });
const remove = (index) => (draft) => removeGear(rules, draft, index);

describe('two Heavy Pistols', () => {
  test('each has the clip and faults that the first release gave it', () => {
    expect(playRecord.parse(play)).toEqual(play);
    expect(pistolsOf(twins)).toEqual(['wrecked', 6]);
  });

  test('removing, storing or fetching one leaves the others as they were', () => {
    expect(pistolsOf(after(twins, remove(1)))).toEqual([6]);
    expect(pistolsOf(after(twins, (draft) => setStatus(draft, 0, 'carried')))).toEqual([8, 'wrecked', 6]);
    const stored = after(twins, (draft) => moveGear(rules, draft, 1, 1, 'stored'));
    expect(pistolsOf(stored)).toEqual([6]);
    expect(pistolsOf(after(stored, (draft) => moveGear(rules, draft, 1, 1, 'carried')))).toEqual(['wrecked', 6]);
  });

  test('a new gun inherits nothing from one that was sold or removed', () => {
    const sold = after(twins, (draft) => moveGear(rules, draft, 1, 1, 'gone'), remove(2), buy('heavy-pistol'));
    expect(pistolsOf(sold)).toEqual([8]);
  });

  test('nor from one whose purchase was undone', () => {
    const [first, again] = [1, 2].map(() => derive(rules, after(twins, buy('smg'))).weapons.at(-1));
    expect(first.key).not.toBe(again.key);
  });
});

describe('two Gadflies', () => {
  test('removing the damaged one harms neither the other nor one built later', () => {
    expect(hullsOf(twins).slice(0, 2)).toEqual([50, 1740]);
    const later = after(
      twins,
      (draft) => draft.ships.shift(),
      (draft) => draft.ships.push(twins.ships[0]),
    );
    expect(hullsOf(later).slice(0, 2)).toEqual([1740, 1750]);
  });

  test('old state finds its gun and module, though their twins went before play was next opened', () => {
    expect([partsOf(twins, 1), partsOf(twins, 2)]).toEqual([
      { fired: [30, 4], damaged: [4] },
      { fired: [0, 7], damaged: [1] },
    ]);
    const refitted = after(
      twins,
      (draft) => draft.ships[1].modules.splice(3, 1),
      (draft) => draft.ships[1].modules.push(twins.ships[1].modules[3]),
      (draft) => draft.robots[0].gear.shift(),
    );
    expect([partsOf(refitted, 1), partsOf(refitted, 2)]).toEqual([
      { fired: [4, 0], damaged: [3] },
      { fired: [7], damaged: [1] },
    ]);
  });

  test('another gun in the same mount comes loaded', () => {
    const { ship } = shipyard(rules, withUids(SYSTEMS, twins), 1)
      .weapons(3)
      .find(({ entry }) => entry.id === 'lmg');
    const rearmed = after(twins, (draft) => (draft.ships[1] = ship));
    expect(partsOf(rearmed, 1, inPlay(twins).vitals).fired).toEqual([0, 4]);
  });

  test('renaming a gun or a module does not reload or repair it', () => {
    const renamed = after(twins, ({ ships }) => {
      ships[1].modules[4].name = 'Port turret';
      ships[1].modules[4].weapon.name = 'Bess';
    });
    expect(partsOf(renamed, 1, inPlay(twins).vitals)).toEqual({ fired: [30, 4], damaged: [4] });
  });
});

describe('power cells', () => {
  const { vitals } = inPlay(twins);
  const chargeOf = (...recipes) => cellsOf(inPlay(after(twins, ...recipes), vitals)).left;
  const stock = (quantity) => (draft) => (draft.gear[4].quantity = quantity);

  test('new ones are full, whatever became of the drained', () => {
    expect(chargeOf()).toBe(5);
    expect(chargeOf(remove(4), buy('power-cell'))).toBe(10);
    expect(chargeOf(stock(4))).toBe(25);
    expect(chargeOf(stock(4), (draft) => moveGear(rules, draft, 4, 2, 'gone'))).toBe(20);
    expect(chargeOf(stock(1), stock(2))).toBe(15);
    expect(cellsOf(inPlay(after(twins, remove(4), buy('power-cell')))).left).toBe(10);
  });

  test('they drain and recharge across lines, and no further than they hold', () => {
    const fighter = inPlay(after(twins, stock(1), buy('power-cell')), vitals);
    const leftAfter = (rounds) =>
      cellsOf({ ...fighter, vitals: produce(vitals, (draft) => drawCharge(fighter, draft, rounds)) }).left;
    expect([0, 8, 99, -2, -99].map(leftAfter)).toEqual([15, 7, 0, 17, 20]);
  });
});

describe('switches', () => {
  function reworded(under) {
    const entries = [...under.entries].map(([id, entry]) => {
      const effects = entry.effects?.map((one) => ('note' in one ? { ...one, note: 'at times' } : one));
      return [id, { ...entry, effects, name: entry.name.toUpperCase() }];
    });
    return { ...under, entries: new Map(entries) };
  }

  test('those of the first release are on, in its list of undos too', () => {
    expect(switchedOn(inPlay(twins))).toEqual([
      'Severe Phobia, near what you fear',
      'Acute Sense, by smell',
      'Med-pack, with it in hand',
    ]);
    const undone = inPlay(twins, play.undo[0].vitals);
    expect([switchedOn(undone), cellsOf(undone).left]).toEqual([['Severe Phobia, near what you fear'], 15]);
  });

  test('rewording the data turns none off, old or new', () => {
    const { vitals } = inPlay(twins);
    for (const stored of [play.vitals, vitals]) {
      expect(switchedOn(inPlay(twins, stored, reworded(rules)))).toHaveLength(3);
    }
    expect(inPlay(twins, vitals).vitals).toBe(vitals);
  });

  test('nor does it take a bonus out of a hazard’s check', () => {
    const nearsighted = example({ disadvantages: [{ id: 'nearsighted' }] });
    const { bonuses } = rules.hazards.list.find(({ check }) => check === 'perception');
    expect(checkWith(inPlay(nearsighted, {}, reworded(rules)), 'perception', bonuses).total).toBe(5 - 3);
  });

  test('each of two like items has its own', () => {
    const stocked = after(twins, buy('med-pack'));
    expect(switchedOn(inPlay(stocked, inPlay(twins).vitals))).toHaveLength(3);
  });

  test('homebrew from before situations keeps its switch', () => {
    const effects = [{ kind: 'note', note: 'in the dark', amount: 20, to: 'hide' }];
    const entry = { kind: 'advantage', id: 'ours.shade', name: 'Shade', summary: '', cost: 1, effects };
    const under = { ...rules, entries: new Map([...rules.entries, [entry.id, entry]]) };
    const fighter = inPlay(example({ advantages: [{ id: entry.id }] }), { switches: ['Shade: in the dark'] }, under);
    expect(switchedOn(fighter)).toEqual(['Shade, in the dark']);
  });

  test('every situational bonus in the data has an id, and none that was saved has been changed', () => {
    const bonuses = [...moduleRules.entries.values()].flatMap(({ id, effects = [] }) =>
      effects.filter(({ note, to }) => note && to).map(({ situation }) => `${id}:${situation}`),
    );
    expect(bonuses.filter((one) => one.endsWith(':undefined'))).toEqual([]);
    const chosen = /:(heat|cold):\1$/;
    const saved = Object.values(SENTENCES).map((key) =>
      chosen.test(key) ? key.replace(chosen, ':chosen:element') : key.replace(/:.*:/, ':'),
    );
    expect(saved.filter((key) => !bonuses.includes(key))).toEqual([]);
  });
});
