import { derive } from '#core/engine/derive.ts';
import { apply, undo } from '#play/apply.ts';
import { builtFrom } from '#play/encounter/build.ts';
import { cast } from '#play/encounter/cast.ts';
import { encounterSchema } from '#play/encounter/encounter.ts';
import { builtAmong, contender, participant } from '#play/encounter/participant.ts';
import { rounds } from '#play/encounter/round.ts';
import { encounterTable } from '#play/encounter/table.ts';
import { example } from './examples.ts';
import { rules } from './rules.ts';
import { fightOut, openingOf } from '#play/simulator/fight.ts';

export const built = (entry) =>
  builtFrom(entry, [], { rulesFor: () => rules, sheetOf: (character) => derive(rules, character) });
export const recruit = (name, choices = {}) => ({ name, side: 'opponents', character: example(choices) });

const stored = (value) => JSON.parse(JSON.stringify(value));

export const fight = (...recruits) => fightUnder(built, recruits);

/** Each change goes through JSON and the schema, as it does through storage. */
export function fightUnder(build, recruits) {
  let steps = 0;
  const desk = {
    now: { version: 4, stage: 'running', round: 1, fighters: [] },
    act(order) {
      const command = stored({ ...order, id: String((steps += 1)), at: steps, seed: 1 });
      desk.now = encounterSchema.parse(stored(apply(encounterTable(build), desk.now, command)));
    },
    undo: (id = desk.now.undo[0].id) => desk.act(undo(id)),
    all: () => desk.now.fighters.map((one) => participant(one, builtAmong(one, desk.now, build), desk.act)),
    id: (name) => desk.one(name).entry.id,
    one: (name) => desk.all().find((one) => one.name === name),
    acting: () => desk.now.fighters.find(({ id }) => id === desk.now.turn)?.name,
    log: () => desk.now.log.map(({ text }) => text),
    state: () => [desk.now.round, desk.now.turn, desk.now.fighters],
    /** They act in the order in which they joined. */
    start() {
      for (const [index, one] of desk.all().entries()) desk.act(rounds.declare(one.entry.id, 'die', 80 - index * 10));
      desk.act(rounds.start());
    },
  };
  desk.act(cast.join(recruits.map((one) => (typeof one === 'string' ? recruit(one) : one))));
  return desk;
}

/** Everyone's vitals after a simulated fight, and after its commands are played again in an encounter. */
export function replayOf(order, seed) {
  const commands = [];
  const { encounter } = fightOut(order, seed, (command) => commands.push(command));
  const builds = ({ id }) => order.find(({ entry }) => entry.id === id);
  const table = encounterTable(builds);
  const played = commands.reduce((state, command) => apply(table, state, stored(command)), stored(openingOf(order)));
  return [encounter, played].map(({ fighters }) => stored(fighters.map((one) => contender(one, builds(one)).vitals)));
}
