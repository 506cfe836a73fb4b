import type { Figure, Item } from '#core/blocks.ts';
import type { Tally } from '#core/engine/tally.ts';
import { valueOf } from '#core/engine/values/values.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import { difficultyOf, inActions } from '#systems/sci-fi-additions/bridge.ts';
import { figure } from '#systems/bridge/figures.ts';
import { computersOf, securityOf } from './design.ts';
import { knowledgeFrom } from './hacker.ts';
import { longestAvoid } from './run/scene.ts';
import type { RollKind } from './schema.ts';

export function intrusionCard(tally: Tally): Item {
  const { rules } = tally;
  const data = computersOf(rules);
  const { rolls, costs, targets, bridge } = data;
  const computers = valueOf(tally, rolls.knowledge.skill);
  const kno = knowledgeFrom(rules, computers.total);
  const levels = data.levels.map((_, level) => securityOf(rules, level));
  const [bases, bypasses] = [levels.slice(1).map(({ base }) => base), levels.map(({ bypass }) => bypass)];
  const difficulty = (target: number): number => difficultyOf(rules, target).target;

  function skill(kind: RollKind, label: string, score = ''): Figure {
    const value = valueOf(tally, rolls[kind].skill);
    const text = `${value.name} ${formatNumber(value.total)}`;
    return figure(`roll-${kind}`, label, rolls[kind].attribute.toUpperCase() + score, { text, value });
  }
  function cost(action: keyof typeof costs, label: string, target?: number): Figure {
    const [own, bridged] = [`${costs[action]} AP`, counted(inActions(rules, costs[action]), 'action')];
    if (!target) return figure(action, label, own, bridged);
    return figure(action, label, `${own}, target ${target}`, `${bridged}, ${difficulty(target)}`);
  }
  const ladder = (id: string, label: string, steps: number[]): Figure =>
    figure(id, label, steps.join(', '), steps.map(difficulty).join(', '));
  const protocol = tally.holdings.find(({ entry }) => entry.id === bridge.inCombat.unless);
  return {
    id: 'intrusion',
    name: 'Breaking in',
    icon: 'jack-plug',
    detail: 'with a comp jack',
    figures: [
      skill('knowledge', 'Hacking with', ` ${kno}`),
      skill('search', 'Searching with'),
      skill('lockout', 'Past a Lockout'),
      cost('analyze', 'Analyze', targets.analyze),
      cost('bypass', 'Bypass'),
      cost('jack', 'Access'),
      cost('key', 'Access by key'),
      cost('command', 'Command'),
      cost('search', 'Search', targets.search),
      ladder('access-levels', `Access, levels 1–${levels.length - 1}`, bases),
      ladder('bypass-levels', `Bypass, levels 0–${levels.length - 1}`, bypasses),
    ],
    notes: [
      ...(tally.bought.get(computers.id)?.points ? [] : ['You cannot use the jack until you spend DP on Computers.']),
      `A Bypass deactivates a countermeasure, or avoids it for up to ${longestAvoid(data, { kno, jack: true })} rounds. A failed one sets it off.`,
      'Under a Lockout, each action first needs a check as hard as Access, and Computers checks are a step harder.',
      `Dodge a Terminal’s overcharge with DEX against ${targets.dodge}, or Defence against ${difficulty(targets.dodge)}, or lose 1 VIT.`,
      protocol
        ? `${protocol.entry.name}: no penalty for hacking in combat.`
        : `Hacking in combat is at ${formatNumber(bridge.inCombat.amount)}.`,
    ],
    rulings: ['S13', 'S14', 'S17', 'S24', 'S25'],
  };
}
