import { produce } from 'immer';
import { expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { example } from '#testing/examples.ts';
import { moduleRules as rules } from '#testing/modules.ts';
import { changing } from '#systems/sci-fi-additions/spacer.ts';
import { cardsOf } from '#testing/spacers.ts';
import { chanceText, hackerFrom, knowledgeFrom, prospectOf } from './hacker.ts';
import { editOwnRun } from './in-play.ts';
import { movesOf } from './run/moves.ts';
import { replay } from './run/replay.ts';

const JACK = { id: 'sci-fi-additions.comp-jack' };

const fileWith = ({ level = { abilities: { computers: 90 } }, gear = [JACK] } = {}) =>
  example({ levels: [level], gear });

function fighterWith({ vitals = {}, ...choices } = {}) {
  return { name: 'Ada', rules, vitals, sheet: derive(rules, fileWith(choices)) };
}
const runOf = (fighter, system, ...steps) => ({
  system: { name: 'Test', level: 3, ...system },
  hacker: hackerFrom(rules, fighter),
  steps,
});

const wasHurt = (run) => replay(rules, run).hurtAt === replay(rules, run).step;

function prospect(fighter, action, { level = 3, inCombat = false } = {}) {
  const scene = replay(rules, runOf(fighter, { level }));
  const [check] = movesOf(scene).find((move) => move.do === action).checks;
  return prospectOf(scene, { fighter, inCombat }, check, true);
}

test('KNO is Computers ÷ 30, from 0 to 7', () => {
  expect([-30, 29, 90, 119, 400].map((total) => knowledgeFrom(rules, total))).toEqual([0, 0, 3, 3, 7]);
});

test('Computers 90 passes 120 and 180 as often as the bridge says', () => {
  const fighter = fighterWith();
  expect(prospect(fighter, 'jack').bonus.total).toBe(90);
  expect([3, 4].map((level) => Math.round(100 * prospect(fighter, 'jack', { level }).chance))).toEqual([71, 11]);
  expect([0, 1e-9, 0.5, 0.9999, 1].map(chanceText)).toEqual(['0%', 'under 0.1%', '50%', 'over 99.9%', '100%']);
});

test('combat takes 80 from Computers alone, unless there is Hacking Protocol; conditions count too', () => {
  const total = (fighter, action) => prospect(fighter, action, { level: 0, inCombat: true }).bonus.total;
  const trained = fighterWith({
    level: { abilities: { computers: 90 }, training: [{ id: 'hacking-protocol' }] },
    vitals: { conditions: [{ name: 'Pain', amount: -20 }] },
  });
  const plain = fighterWith();
  expect([total(plain, 'analyze'), total(trained, 'analyze')]).toEqual([10, 70]);
  expect(total(plain, 'search')).toBe(plain.sheet.values.analysis.total);
});

test('the jack must be carried, by someone who has spent DP on Computers', () => {
  const locks = (choices) => movesOf(replay(rules, runOf(fighterWith(choices))))[0].locks;
  expect([{}, { gear: [{ ...JACK, status: 'stored' }] }, { level: {} }].map(locks)).toEqual([
    [],
    ['There is no comp jack to hand.'],
    ['A comp jack needs DP spent on Computers.'],
  ]);
});

test('an overcharge that is not dodged takes a quarter of the life points, and leaves a burn', () => {
  const fighter = fighterWith();
  const run = runOf(
    fighter,
    { countermeasures: [{ effect: 'terminal', trigger: 'ai', reset: 'none' }] },
    { do: 'detect' },
  );
  const dodge = (draft) =>
    editOwnRun(changing(fighter, draft), { kind: 'take', step: { do: 'dodge', rolls: [{ bonus: 0, dice: [50] }] } });
  const recipe = (draft) => void dodge(draft);
  const running = { modules: { 'sci-fi-additions': { intrusion: run } } };
  const vitals = produce(running, recipe);
  expect([produce(vitals, recipe).lifeLost, produce({}, recipe).lifeLost]).toEqual([vitals.lifeLost, undefined]);
  const quarter = Math.ceil(fighter.sheet.values['life-points'].total / 4);
  expect([vitals.lifeLost, vitals.conditions.at(-1).name]).toEqual([quarter, 'Minor burn']);
  expect(dodge(structuredClone(running))).toContain(`You lose ${quarter} life points`);
  expect([run, vitals.modules['sci-fi-additions'].intrusion].map(wasHurt)).toEqual([false, true]);
});

test('the sheet has a card of intrusion figures, only with a jack', () => {
  const cardOf = (choices) => cardsOf(fileWith(choices), 'computers')[0];
  expect(cardOf({ gear: [] })).toBeUndefined();
  expect(cardOf().figures[0]).toMatchObject({ own: { text: 'KNO 3' }, text: 'Computers 90' });
  expect(cardOf().notes[0]).toContain('up to 6 rounds');
});
