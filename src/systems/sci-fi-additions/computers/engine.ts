import type { Part } from '#core/engine/optional/parts.ts';
import type { Figure, ModuleCard } from '#core/engine/optional/sheet.ts';
import type { Tally } from '#core/engine/tally.ts';
import { valueOf } from '#core/engine/values/values.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import { difficultyOf, inActions } from '#systems/sci-fi-additions/bridge.ts';
import { computersOf, securityOf } from './design.ts';
import { knowledgeFrom } from './hacker.ts';
import { longestAvoid } from './run/scene.ts';
import type { RollKind } from './schema.ts';

function intrusionCard(tally: Tally): ModuleCard {
  const { rules } = tally;
  const data = computersOf(rules);
  const { rolls, costs, targets, bridge } = data;
  const computers = valueOf(tally, rolls.knowledge.skill);
  const kno = knowledgeFrom(rules, computers.total);
  const levels = data.levels.map((_, level) => securityOf(rules, level));

  const skill = (name: string, kind: RollKind, score = ''): Figure => {
    const value = valueOf(tally, rolls[kind].skill);
    const bridged = { text: `${value.name} ${formatNumber(value.total)}`, value };
    return { name, own: { text: `${rolls[kind].attribute.toUpperCase()}${score}` }, bridged };
  };
  const cost = (name: string, points: number, target?: number): Figure => ({
    name,
    own: { text: `${points} AP${target ? `, target ${target}` : ''}` },
    bridged: {
      text: `${counted(inActions(rules, points), 'action')}${target ? `, ${difficultyOf(rules, target).target}` : ''}`,
    },
  });
  const ladder = (name: string, steps: number[]): Figure => ({
    name,
    own: { text: steps.join(', ') },
    bridged: { text: steps.map((target) => difficultyOf(rules, target).target).join(', ') },
  });
  const protocol = tally.holdings.find(({ entry }) => entry.id === bridge.inCombat.unless);
  return {
    name: 'Breaking in',
    icon: 'jack-plug',
    detail: 'with a comp jack',
    figures: [
      skill('Hacking with', 'knowledge', ` ${kno}`),
      skill('Searching with', 'search'),
      skill('Past a Lockout', 'lockout'),
      cost('Analyze', costs.analyze, targets.analyze),
      cost('Bypass', costs.bypass),
      cost('Access', costs.jack),
      cost('Access by key', costs.key),
      cost('Command', costs.command),
      cost('Search', costs.search, targets.search),
      ladder(
        `Access, levels 1–${levels.length - 1}`,
        levels.slice(1).map(({ base }) => base),
      ),
      ladder(
        `Bypass, levels 0–${levels.length - 1}`,
        levels.map(({ bypass }) => bypass),
      ),
    ],
    notes: [
      ...(tally.bought.get(computers.id)?.points ? [] : ['You cannot use the jack until you spend DP on Computers.']),
      `A Bypass deactivates a countermeasure, or avoids it for up to ${longestAvoid(data, { kno, jack: true })} rounds. A failed one sets it off.`,
      'Under a Lockout, each action first needs a check as hard as Access, and Computers checks are a step harder.',
      `Dodge a Terminal’s overcharge with DEX against ${targets.dodge}, or Defence against ${difficultyOf(rules, targets.dodge).target}, or lose 1 VIT.`,
      protocol
        ? `${protocol.entry.name}: no penalty for hacking in combat.`
        : `Hacking in combat is at ${formatNumber(bridge.inCombat.amount)}.`,
    ],
    rulings: ['S13', 'S14', 'S17', 'S24', 'S25'],
  };
}

export function applyComputers(tally: Tally): () => Part {
  return () => {
    const { jack } = computersOf(tally.rules).bridge;
    const hasJack = tally.items.some(({ entry, carried }) => carried && entry.id === jack);
    return hasJack ? { sections: [{ title: 'Computer systems', cards: [intrusionCard(tally)] }] } : {};
  };
}
