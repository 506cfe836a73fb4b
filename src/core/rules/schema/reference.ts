import { z } from 'zod';
import { text, whole } from './common.ts';

const rows = z.array(z.array(z.union([text, whole])).min(2));

const OF_THE_CORE = [
  'difficulties',
  'fatigue',
  'communities',
  'cover',
  'fumbles',
  'revival',
  'shots',
  'calledShots',
  'locations',
  'manoeuvres',
  'stances',
  'throwing',
  'situations',
  'states',
  'meanings',
  'fire',
] as const;
const OF_SYSTEMS = [
  'rangePenalties',
  'quality',
  'reloading',
  'shields',
  'turns',
  'rerouting',
  'moduleShares',
  'moduleCriticals',
  'wells',
  'potentials',
  'concentration',
  'reach',
] as const;

/** One box of the printed rules reference. */
export const topic = z.strictObject({
  title: text,
  page: whole.optional(),
  /** It is printed only for those whose sheet has a section of this id. */
  printedWith: text.optional(),
  /** A sentence or two under each name. */
  rules: z.record(text, text),
  /** Rows, the first of them headings; or the name of one of the pack's tables. */
  table: z.union([rows, z.enum([...OF_THE_CORE, ...OF_SYSTEMS])]).optional(),
  /** Takes the place of `table` in a campaign that plays by the revised core rulebook. */
  coreExxetTable: rows.optional(),
});
export type Topic = z.infer<typeof topic>;
