import { namedIn } from '#core/character/own-rules.ts';
import type { Character } from '#core/character/schema.ts';
import { formatNumber, oneLine, signed } from '#core/rules/format.ts';
import { entryName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import { AWARD_VERSION, type Award, MOST_SHARES, type Share } from '#documents/exchange/award-file.ts';
import { AWARD_FORMAT } from '#documents/exchange/check-character.ts';
import { findItemEntry, isForSale } from '#systems/gear/items.ts';
import { type LootItem, pooled } from '#systems/gear/loot.ts';
import type { AwardRecord } from './record.ts';

// From what the GM types to each character's share (R154).

export interface Member {
  /** Its review's id. */
  id: string;
  name: string;
  character: Pick<Character, 'id' | 'copiedFrom'>;
  knownIds?: string[];
  /** What it adds to each game's experience. */
  modifier: number;
}

export interface Sum {
  amount?: number;
  way: 'each' | 'split';
  /** By member: a figure in place of the equal share. */
  own: Record<string, number | undefined>;
}

/** Besides a member's id, which holds no space. */
export const SHARED_OUT = 'shared out';
export const TO_EACH = 'to each';

export interface Plan {
  name: string;
  date: string;
  isGame: boolean;
  experience: Sum;
  credits: Sum;
  /** Shared out, unless `to` says otherwise. */
  items: (LootItem & { to?: string })[];
}

export interface Portion {
  member: Member;
  experience: number;
  credits: number;
  items: LootItem[];
}

export interface Division {
  portions: Portion[];
  /** What a split leaves over. Below 0, members' own figures come to more than there is. */
  left: { experience: number; credits: number };
}

function divideSum({ amount = 0, way, own }: Sum, members: Member[]): { parts: number[]; left: number } {
  const fixed = members.flatMap(({ id }) => own[id] ?? []);
  const rest = amount - fixed.reduce((total, one) => total + one, 0);
  const others = members.length - fixed.length;
  const equal = way === 'each' ? amount : others && Math.max(0, Math.floor(rest / others));
  // With no sum to split, members' own figures stand alone.
  const left = way === 'each' || amount === 0 ? 0 : rest - equal * others;
  return { parts: members.map(({ id }) => own[id] ?? equal), left };
}

/** What does not go round evenly is dealt like cards, each item going on from where the last stopped. */
function divideItems(items: Plan['items'], members: Member[]): LootItem[][] {
  const count = members.length;
  let next = 0;
  const dealt = items.map(({ to = SHARED_OUT, quantity = 1 }) => {
    if (to !== SHARED_OUT) return members.map(({ id }) => (to === TO_EACH || to === id ? quantity : 0));
    const first = next;
    next = (next + quantity) % count;
    return members.map(
      (_, seat) => Math.floor(quantity / count) + Number((seat - first + count) % count < quantity % count),
    );
  });
  return members.map((_, seat) => {
    const theirs = items.map((item, index) => ({ ...item, quantity: dealt[index]![seat]! }));
    return pooled([{ items: theirs.filter(({ quantity }) => quantity > 0) }]).items ?? [];
  });
}

export function divide(plan: Pick<Plan, 'experience' | 'credits' | 'items'>, members: Member[]): Division {
  const [experience, credits] = [divideSum(plan.experience, members), divideSum(plan.credits, members)];
  const items = divideItems(plan.items, members);
  return {
    portions: members.map((member, seat) => ({
      member,
      experience: experience.parts[seat]!,
      credits: credits.parts[seat]!,
      items: items[seat]!,
    })),
    left: { experience: experience.left, credits: credits.left },
  };
}

function isSomething({ experience, credits, items }: Portion): boolean {
  return experience + credits + items.length > 0;
}

function itemFault(rules: Rules, members: Member[], { id, quality = 0, to }: Plan['items'][number]): string | false {
  const [entry, name] = [findItemEntry(rules, id), oneLine(entryName(rules, id))];
  if (!entry || !isForSale(entry)) return `${name} is not an item under these rules. Remove it.`;
  if (!rules.tables.quality.some((row) => row.quality === quality))
    return `${name} does not come in quality ${signed(quality)}.`;
  const isFree = to === undefined || to === SHARED_OUT || to === TO_EACH;
  return !isFree && !members.some((member) => member.id === to) && `${name} is for someone who is left out.`;
}

/** Why it cannot be given. */
export function planFault(rules: Rules, plan: Plan, members: Member[]): string | undefined {
  const { portions, left } = divide(plan, members);
  const over = (amount: number, unit: string): string | false =>
    amount < 0 && `The shares come to ${formatNumber(-amount)} ${unit} more than there is to split.`;
  return [
    members.length === 0 && 'Choose who gets it.',
    members.length > MOST_SHARES && `An award is for at most ${MOST_SHARES} characters.`,
    !plan.date && 'Enter a date.',
    over(left.experience, 'XP'),
    over(left.credits, 'CR'),
    ...plan.items.map((item) => itemFault(rules, members, item)),
    !portions.some(isSomething) && 'Enter some experience, credits or items.',
  ].find((fault) => fault !== false);
}

/** A pack's other entries, its creatures and its notes may be the GM's secrets. */
function homebrewFor(rules: Rules, shares: Share[]): HomebrewPack[] {
  const latest = new Map(rules.homebrew.flatMap(({ entries }) => entries).map((entry) => [entry.id, entry]));
  const used = namedIn(JSON.stringify(shares.map(({ items }) => items)), [...latest.values()]);
  return [...new Map(rules.homebrew.map((pack) => [pack.id, pack])).values()]
    .map(({ format, version, id, revision, name }) => {
      return { format, version, id, revision, name, entries: used.filter((entry) => entry.id.startsWith(`${id}.`)) };
    })
    .filter(({ entries }) => entries.length > 0);
}

/** For a plan with no fault. Whoever gets nothing has a share only if it is a game, which counts for them too. */
export function recordOf(
  rules: Rules,
  plan: Plan,
  members: Member[],
  { id, ...filing }: Pick<AwardRecord, 'desk' | 'at' | 'from'> & { id: string },
): AwardRecord {
  const { name, date, isGame } = plan;
  const division = divide(plan, members);
  const portions = division.portions.filter((portion) => isGame || isSomething(portion));
  const shares = portions.map(({ member, experience, credits, items }, index): Share => ({
    key: String(index + 1),
    name: member.name,
    ids: [...new Set([member.character.id, member.character.copiedFrom, ...(member.knownIds ?? [])])].filter(
      (one) => one !== undefined,
    ),
    ...(experience > 0 && { experience }),
    ...(credits > 0 && { credits }),
    ...(items.length > 0 && { items }),
  }));
  const homebrew = homebrewFor(rules, shares);
  const award: Award = {
    format: AWARD_FORMAT,
    version: AWARD_VERSION,
    id,
    name,
    date,
    ...(isGame && { isGame }),
    shares,
    ...(homebrew.length > 0 && { homebrew }),
  };
  const to = portions.map(
    ({ member }, index) => [index + 1, { review: member.id, modifier: member.modifier }] as const,
  );
  const purse = division.left.credits;
  return { version: 1, ...filing, award, to: Object.fromEntries(to), ...(purse > 0 && { purse }) };
}
