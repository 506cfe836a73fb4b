import type { Sheet } from '#core/engine/sheet.ts';
import { counted } from '#core/rules/format.ts';
import { entryName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';

interface Com {
  id: string;
  name: string;
  miles: number;
  isCarried: boolean;
}

/** Every device that has a com, with the character's own first and the furthest-reaching of those at the top. */
export function comsOf(rules: Rules, { gear }: Sheet): Com[] {
  const { coms, suits } = dataOf(rules).kit;
  const helmets = suits.flatMap(({ id, com }) => (com ? { id, miles: com } : []));
  const all = [...coms, ...helmets].map(({ id, miles }) => ({
    id,
    miles,
    name: entryName(rules, id),
    isCarried: gear.some((one) => one.id === id && one.status === 'carried'),
  }));
  const rank = ({ isCarried, miles }: Com): number => (isCarried ? miles : -1);
  return all.toSorted((a, b) => rank(b) - rank(a));
}

/** One end of a link: its range, and how far off its nearest relay is, in miles. */
export interface End {
  miles: number;
  relay?: number;
}

interface Link {
  kind: 'direct' | 'relayed' | 'none';
  /** How far a direct link reaches. */
  reach: number;
  why: string;
}

/** S12 */
export function linkBetween(yours: End, theirs: End, apart: number): Link {
  const reach = Math.min(yours.miles, theirs.miles);
  const shorter = `the shorter range, ${counted(reach, 'mile')}`;
  if (apart <= reach) return { kind: 'direct', reach, why: `You are within ${shorter}.` };
  const beyond = `You are beyond ${shorter}`;
  if (yours.relay === undefined && theirs.relay === undefined) return { kind: 'none', reach, why: `${beyond}.` };
  const faults = Object.entries({ Your: yours, Their: theirs }).flatMap(([whose, { miles, relay = Infinity }]) =>
    relay > miles ? `${whose} device has no relay within ${counted(miles, 'mile')}.` : [],
  );
  return faults.length > 0
    ? { kind: 'none', reach, why: [`${beyond}.`, ...faults].join(' ') }
    : { kind: 'relayed', reach, why: `${beyond}, but each device reaches a relay.` };
}

/** "0.5", "0,5" and "1,500". Nothing, for what is not a distance. */
export function readMiles(text: string): number | undefined {
  const plain = text.trim().replace(/^([1-9]\d{0,2})(,\d{3})+(\.\d*)?$/, (all) => all.replaceAll(',', ''));
  return /^(\d+[.,]?\d*|[.,]\d+)$/.test(plain) ? Number(plain.replace(',', '.')) : undefined;
}
