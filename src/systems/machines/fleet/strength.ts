import { signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { CrewMember } from '#systems/machines/schema/crew.ts';
import type { Robot } from '#systems/machines/schema/robot.ts';
import type { StockMachine } from './schema.ts';

// R189.

type Ai = NonNullable<Robot['ai']>;

/** As it has been made here, so many steps from how it was written. */
export type AdjustedStock = StockMachine & { steps?: number };

const mapped = (figures: Record<string, number> = {}, to: (figure: number, id: string) => number): typeof figures =>
  Object.fromEntries(Object.entries(figures).map(([id, figure]) => [id, to(figure, id)]));

function stepOf({ tables: { creatureStep }, values }: Rules, id: string): number {
  if (values.get(id)?.kind === 'characteristic') return 0;
  if (id === 'initiative') return creatureStep.initiative;
  // Piloting caps Defence, so it must keep up.
  return ['attack', 'defence', 'piloting'].includes(id) ? creatureStep.combat : creatureStep.skill;
}

function withCrew<Build>(rules: Rules, build: Build, steps: number): Build {
  return JSON.parse(JSON.stringify(build), (key, value: CrewMember['figures']) =>
    key === 'figures' ? mapped(value, (figure, id) => Math.max(0, figure + steps * stepOf(rules, id))) : value,
  ) as Build;
}

/** Nothing, past either end of the table. */
function aiAt({ tables: { robots } }: Rules, ai: Ai, steps: number): Ai | undefined {
  const row = robots.minds.findIndex(({ check }) => check === ai.check);
  const to = robots.minds[row + steps];
  if (!to) return undefined;
  const bought = Object.values(ai.abilities ?? {}).reduce((all, points) => all + points, 0);
  const share = 1 + (to.points - robots.minds[row]!.points) / robots.abilityCost / bought;
  return { ...ai, check: to.check, abilities: mapped(ai.abilities, (points) => Math.floor(points * share)) };
}

const unpiloted = (stock: StockMachine): Ai | undefined =>
  'robot' in stock && !stock.robot.pilot ? stock.robot.ai : undefined;

/** One as it was written, with a better crew or AI, or a greener one if `steps` is negative. Nothing, if that is too far. */
export function adjustedStock(rules: Rules, stock: StockMachine, steps: number): AdjustedStock | undefined {
  if (Math.abs(steps) > rules.tables.creatureStep.most) return undefined;
  const changed = { ...withCrew(rules, stock, steps), steps, level: Math.max(0, stock.level + steps) };
  const mind = unpiloted(stock);
  if (!mind || !('robot' in changed)) return changed;
  const ai = aiAt(rules, mind, steps);
  return ai && { ...changed, robot: { ...changed.robot, ai } };
}

/** What makes it weaker or stronger. */
export function mindOf(stock: StockMachine): string {
  if (unpiloted(stock)) return 'AI';
  return 'ship' in stock && stock.ship.crew !== 0 ? 'crew' : 'pilot';
}

/** "Better crew +2", or nothing for one as it was written. */
export function stockAdjustment(stock: AdjustedStock): string {
  const { steps = 0 } = stock;
  const lesser = unpiloted(stock) ? 'Simpler' : 'Greener';
  return steps === 0 ? '' : `${steps > 0 ? 'Better' : lesser} ${mindOf(stock)} ${signed(steps)}`;
}
