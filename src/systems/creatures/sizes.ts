import { withId } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Tables } from '#core/rules/schema/tables.ts';
import type { Creature } from './schema.ts';

export type SizeRow = Tables['sizes'][number];

export function sizeOf({ tables }: Rules, { size }: Pick<Creature, 'size'>): SizeRow {
  return withId(tables.sizes, size)!;
}
