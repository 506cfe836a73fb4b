import { shortName } from '#core/rules/lookups.ts';
import { bodyOf } from './body.ts';
import { knacksIn } from './knacks.ts';
import type { Buyable } from './levels/abilities.ts';
import type { Ability, Characteristic, Sheet, Stats, Value } from './sheet.ts';
import { SELF, type Tally } from './tally.ts';
import { situationalsOf, traitsOf } from './traits.ts';
import { isUntrained, modifierOf, naturalValue, rollFor, valueOf } from './values/values.ts';

function characteristicOf(tally: Tally, id: string): Characteristic {
  return {
    abbreviation: shortName(tally.rules, id),
    modifier: modifierOf(tally, id),
    natural: naturalValue(tally, id),
    ...valueOf(tally, id),
  };
}

function abilityOf(tally: Tally, rule: Buyable): Ability {
  const { id, name, total, lines, situational } = valueOf(tally, rule.id);
  const untrained = rule.kind === 'skill' && isUntrained(tally, rule.id);
  // Spelt out, since adding keys to a spread copy is many times slower, and this runs for every skill.
  return {
    id,
    name,
    total,
    lines,
    situational,
    roll: rollFor(tally, total),
    characteristic: shortName(tally.rules, rule.characteristic ?? ''),
    bought: tally.bought.get(rule.id)?.points ?? 0,
    untrained,
    unusable: untrained && rule.kind === 'skill' && !!rule.knowledge,
  };
}

function numbersOf(tally: Tally): Pick<Sheet, 'values' | 'characteristics' | 'combat' | 'technological' | 'fields'> {
  const { rules } = tally;
  const characteristics = rules.characteristics.map(({ id }) => characteristicOf(tally, id));
  const rolled = (category: string): Ability[] =>
    rules.primaries.filter((rule) => rule.category === category && !rule.buys).map((rule) => abilityOf(tally, rule));
  const [combat, technological] = [rolled('combat'), rolled('technological')];
  const fields = rules.fields.map(({ id, field = id }) => ({
    id,
    name: field,
    skills: rules.skills.filter((skill) => skill.field === id).map((skill) => abilityOf(tally, skill)),
  }));

  const values: Record<string, Value> = {};
  for (const list of [characteristics, combat, technological, ...fields.map((field) => field.skills)]) {
    for (const value of list) values[value.id] = value;
  }
  for (const { id, kind } of rules.values.values()) if (kind === 'stat') values[id] = valueOf(tally, id);
  return { values: values as Sheet['values'], characteristics, combat, technological, fields };
}

export function statsOf(tally: Tally): Stats {
  const stats = {
    knacks: knacksIn([tally.pools.get(SELF)]),
    body: bodyOf(tally),
    traits: traitsOf(tally),
    situational: situationalsOf(tally),
    ...numbersOf(tally),
  } as Stats;
  for (const system of tally.rules.systems) system.toStats?.(tally, stats);
  return stats;
}
