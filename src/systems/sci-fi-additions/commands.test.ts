import { produce } from 'immer';
import { expect, test } from 'vitest';
import { seededDice } from '#core/engine/dice.ts';
import { handlerOf } from '#play/command.ts';
import { kit, spacer } from '#testing/spacers.ts';
import { sciFi } from './commands.ts';

/** The state and the log after these commands, each on a draft as in play. */
function after({ name, rules, sheet, vitals }, ...commands) {
  const log = [];
  const last = commands.reduce(
    (before, command) =>
      produce(before, (draft) => {
        const fighter = { name, rules, sheet, vitals: before, dice: seededDice(7) };
        log.push(handlerOf([sciFi], command)(fighter, draft));
      }),
    vitals,
  );
  return { state: last.modules['sci-fi-additions'], log: log.filter(Boolean) };
}

test('nothing about radiation reaches the log until it is revealed', () => {
  const commands = [
    sciFi.setRadiation(true),
    sciFi.setZone('radiation', 'radiation', { minutes: 5 }),
    sciFi.wait(10, 'minute'),
  ];
  const { state, log } = after(spacer(), ...commands);
  expect([state.hiddenTally, log]).toEqual([2, ['After 10 minutes']]);
  expect(after(spacer(), ...commands, sciFi.revealTally()).log[1]).toContain('VIT −2');
});

test('a zone’s emptied fields go back to their defaults, and a new interval starts afresh', () => {
  const fighter = spacer({ state: { environments: [{ type: 'heat', minutes: 2, elapsed: 30, resistance: 'full' }] } });
  const set = (type, changes) => after(fighter, sciFi.setZone('environments', type, changes)).state.environments;
  expect(set('heat', { resistance: '' })).toEqual([{ type: 'heat', minutes: 2, elapsed: 30 }]);
  expect(set('heat', { minutes: 0 })).toEqual([{ type: 'heat', resistance: 'full' }]);
  expect(set('cold', { minutes: 0 })).toEqual(fighter.state.environments);
});

test('a shield is raised once however often that is sent, and one that is gone does nothing', () => {
  const fighter = spacer({ technology: [kit('personal-energy-shield')] });
  const raise = sciFi.raiseShield(fighter.profile.shields[0].key);
  expect(after(fighter, raise).log).toEqual([expect.stringContaining('raised')]);
  expect(after(fighter, raise, raise)).toEqual(after(fighter, raise));
  expect(after(spacer(), raise)).toEqual({ state: {}, log: [] });
});

test('typed dice make one roll, and only if one is due', () => {
  const choking = spacer({ state: { vacuum: { type: 'cold' }, asphyxiating: { rounds: 1 } } });
  const roll = sciFi.rollDue('asphyxiating', 'own', [6, 3, 2]);
  expect(after(choking, roll, roll, roll).log).toEqual([
    'Asphyxiation roll passed with 13 (6 + 3 + 2, FORT +2) against 3',
    'Asphyxiation roll passed with 13 (6 + 3 + 2, FORT +2) against 4',
  ]);
  expect(after(choking, sciFi.rollDue('asphyxiating', 'own')).state.asphyxiating.rolled).toBe(2);
});
