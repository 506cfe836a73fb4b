import { appendAt, newPick, readAt, writeAt } from '#core/character/edits.ts';
import type { Character, Path } from '#core/character/schema.ts';
import type { Technology } from './schema.ts';
import { balanceOf } from '#core/engine/budgets.ts';
import { gearOffersIn } from '#systems/gear/offers.ts';
import type { TechnologyOffer } from './offers.ts';
import { addTechnology, fits } from './fittings.ts';
import type { Tally } from '#core/engine/tally.ts';
import { walk } from '#core/engine/walk.ts';
import { entriesOf, findEntry } from '#core/rules/rules.ts';
import type { Wish } from '#core/rules/schema/concepts.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { edited, type Recipe } from '#core/advice/edit.ts';
import { withHarmless } from '#core/advice/suggest/harmless.ts';
import type { Job } from '#core/advice/suggest/job.ts';
import { filledOptions } from '#core/advice/suggest/options.ts';
import { gradesOf, isDue } from '#core/advice/suggest/wishes.ts';

/** A higher grade, or a new piece over a used one, may take this much of the credits and tech points in hand. */
const FOR_LUXURY = 0.2;
/** A lasting source of power may take this much. */
const FOR_POWER = 0.3;
/** Credits kept for a meal and a fare. */
const POCKET_MONEY = 100;

/** The list that it would join: the character's own, the worn suit's, or that of the first weapon that it fits. */
function listFor(tally: Tally, entry: EntryOf<'technology'>): Path | undefined {
  if (fits(entry, undefined)) return ['technology'];
  const host = tally.items.find(({ entry: item, carried, worn }) => {
    const isInUse = item.kind === 'weapon' ? carried && item.class !== undefined : worn;
    return isInUse && fits(entry, item);
  });
  return host && ['gear', host.index!, 'technology'];
}

/** The purchase of the power that an offer lacks: from the best source that costs no more than `spare`, or the cheapest. */
function powerFor(tally: Tally, { line }: TechnologyOffer, spare: number): { cost: number; recipe?: Recipe } {
  // A shortage that is there already is the player's to mend.
  const missing = line.power - Math.max(0, balanceOf(tally, 'power-units').left);
  if (missing <= 0) return { cost: 0 };
  const sources = entriesOf(tally.rules, 'equipment')
    .filter(({ effects }) => effects?.some((effect) => effect.kind === 'add' && effect.to === 'power-units'))
    .sort((a, b) => a.price - b.price);
  const source = sources.findLast(({ price }) => price * missing <= spare) ?? sources[0];
  if (!source) return { cost: Infinity };
  const { gear, path, cost } = gearOffersIn(tally).buy(source);
  const quantity = (gear.quantity ?? 1) + missing - 1;
  return { cost: cost * missing, recipe: (draft) => writeAt(draft, path, quantity > 1 ? { ...gear, quantity } : gear) };
}

interface Purchase {
  entry: EntryOf<'technology'>;
  pick: Technology;
  path: Path;
  /** Buys the power that it lacks. */
  power?: Recipe;
}

function purchaseOf(job: Job, tally: Tally, wish: Wish): Purchase | undefined {
  const entry = findEntry(job.rules, wish.id, 'technology')!;
  const list = listFor(tally, entry);
  if (!list || !isDue(tally, wish) || tally.fittings.some((one) => one.entry === entry)) return undefined;
  const shop = gearOffersIn(tally);
  const path = [...list, readAt<unknown[]>(tally.character, list)?.length ?? 0];
  const [credits, points] = [balanceOf(tally, 'credits').left - POCKET_MONEY, balanceOf(tally, 'tech-points').left];

  const options = filledOptions(job, tally, entry, wish.options);
  const picks = gradesOf(entry, wish).flatMap((grade): Technology[] => {
    const pick = newPick(entry.id, grade, options);
    return [{ ...pick, source: 'used' }, pick];
  });
  let best: Purchase | undefined;
  for (const [rank, pick] of picks.entries()) {
    const offer = shop.fit(entry, path, pick);
    if (offer.locks.length > 0 || offer.unloads.length > 0) continue;
    const power = powerFor(tally, offer, (credits - offer.cost) * FOR_POWER);
    if (offer.cost + power.cost > credits || (rank > 0 && offer.cost > credits * FOR_LUXURY)) continue;
    if (offer.line.techPoints > points * (rank < 2 ? 1 : FOR_LUXURY)) continue;
    best = { entry, pick, path, power: power.recipe };
  }
  return best;
}

/** Each of the concept's technologies that can be paid for and run, with the power that it needs. */
export function suggestTechnology(job: Job, character: Character): Character {
  const recipes: Recipe[] = [];
  let tally = walk(job.rules, character);
  for (const wish of job.concept.technology) {
    const purchase = purchaseOf(job, tally, wish);
    if (!purchase) continue;
    const { entry, pick, path, power } = purchase;
    const recipe: Recipe = (draft) => {
      power?.(draft);
      appendAt(draft, path.slice(0, -1), pick);
    };
    recipes.push(recipe);
    tally.character = edited(tally.character, recipe);
    // Power is gear, which comes earlier in the walk.
    if (power) tally = walk(job.rules, tally.character);
    else addTechnology(tally, entry, pick, path);
  }
  return withHarmless(job.rules, character, recipes);
}
