import type { Path } from '#core/character/schema.ts';
import { contribute } from '#core/engine/effects.ts';
import { newHolding } from '#core/engine/holdings.ts';
import type { Tally } from '#core/engine/tally.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Effect } from '#core/rules/schema/effects.ts';
import { newItem } from '#systems/gear/items.ts';
import { armourType } from '#systems/technomancy/bridge.ts';
import { modifierOf, reductionElsewhere, speedText } from './figures.ts';
import { amountText, doing, type Fitted, type Plan } from './plan.ts';
import type { Device } from './schema.ts';

/** What a device's weapon and bonuses go by. */
export function entryIdOf({ uid }: Pick<Device, 'uid'>): string {
  return `device-${uid}`;
}

/** Gives the character the effects of something carried that the catalogue lacks. Its switches in play go by `id`. */
export function carry(tally: Tally, id: string, name: string, effects: Effect[], path: Path): void {
  const entry = { kind: 'equipment', id, name, summary: '', price: 0, effects } as const;
  const holding = newHolding(tally, entry, path, { host: newItem(tally, entry, { id: entry.id }) });
  tally.holdings.push(holding);
  contribute(tally, holding, effects);
}

/** On a weapon, a change to Attack is to its own. */
export function isOwnAttack({ effects }: Plan, { rule, feature }: Fitted): boolean {
  return rule.of === 'skill' && feature.of === 'attack' && doing(effects, 'damage').length > 0;
}

function armourBonuses(rules: Rules, effect: Fitted, when: string): Effect[] {
  const all = rules.tables.damageTypes.map(({ id }) => `armour-${id}`);
  const own = all.filter((id) => !effect.rule.of || id === `armour-${effect.feature.of}`);
  const rest = all.filter((id) => !own.includes(id));
  return [
    { kind: 'note' as const, note: when, to: own, amount: armourType(rules, effect.amount) },
    { kind: 'note' as const, note: when, to: rest, amount: armourType(rules, reductionElsewhere(effect)) },
  ].filter(({ to }) => to.length > 0);
}

function notesOf(rules: Rules, plan: Plan): Effect[] {
  const { duration } = plan.parts;
  const when = duration?.lasts ? `for ${duration.name} from each use` : 'while it is used';
  return plan.effects.flatMap((effect): Effect[] => {
    const { rule, feature, subject } = effect;
    switch (rule.does) {
      case 'bonus':
      case 'penalty':
        return subject && !isOwnAttack(plan, effect)
          ? [{ kind: 'note', note: when, to: feature.of, amount: modifierOf(rules, effect) }]
          : [];
      case 'defence':
        return [{ kind: 'note', note: when, to: 'defence', amount: modifierOf(rules, effect) }];
      case 'reduction':
        return armourBonuses(rules, effect, when);
      case 'shelter': {
        const hazard = rule.covers ?? `${subject ?? 'a hazard'} up to ${amountText(effect)}`;
        return [{ kind: 'note', note: `against ${hazard}: immune ${when}`, to: 'physical-resistance' }];
      }
      case 'move':
      case 'travel':
        return [{ kind: 'note', note: `at ${speedText(effect)} (${rule.name.toLowerCase()}) ${when}`, to: rule.to }];
      default:
        return [];
    }
  });
}

/** A device works only for its duration, so all that it gives is situational, and has one switch (T60). */
export function bonusesOf(rules: Rules, plan: Plan): Effect[] {
  return notesOf(rules, plan).map((note) => ({ ...note, situation: 'in-use' }));
}
