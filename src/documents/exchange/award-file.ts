import { z } from 'zod';
import { amount, line } from '#core/character/parts.ts';
import { homebrewPack, title } from '#core/rules/schema/homebrew.ts';
import { loot } from '#systems/gear/loot.ts';
import { AWARD_FORMAT } from './check-character.ts';
import { checkBy, isRecord, shapeFault } from './field-fault.ts';

// An award as players get it: one file or link for the whole party.

export const AWARD_VERSION = 1;
export const MOST_SHARES = 100;

const code = z.string().regex(/^[\w-]{1,64}$/, 'should be up to 64 letters, digits, - and _');

const share = loot.extend({
  key: code,
  /** The character's name, and the ids that the GM knows it by. */
  name: line,
  ids: z.array(line).max(100).optional(),
  /** Before the character's own modifiers. */
  experience: amount.min(0).optional(),
});

export const awardFile = z.looseObject({
  format: z.literal(AWARD_FORMAT),
  version: z.literal(AWARD_VERSION),
  id: code,
  name: title,
  date: z
    .string()
    .refine((text) => z.iso.date().safeParse(text).success, 'Its “date” should be a day such as 2027-01-31.'),
  /** It is logged as a game (R154). */
  isGame: z.boolean().optional(),
  shares: z
    .array(share)
    .max(MOST_SHARES)
    .refine((all) => all.length > 0, 'It should hold at least one share.')
    .refine(
      (all) => new Set(all.map(({ key }) => key)).size === all.length,
      'Its shares should each have a key of their own.',
    ),
  /** Only the entries that its items need. */
  homebrew: z.array(homebrewPack).max(100).optional(),
});

export type Award = z.infer<typeof awardFile>;
export type Share = z.infer<typeof share>;

export function checkAward(data: unknown): { data: Award } | { unreadable: string } {
  if (isRecord(data) && Number.isInteger(data.version) && Number(data.version) > AWARD_VERSION) {
    return { unreadable: 'This award was made by a newer version of the app. Update the app to open it.' };
  }
  const fault = shapeFault(data, []);
  const reading = fault ? { unreadable: fault } : checkBy(awardFile, data);
  return 'data' in reading
    ? reading
    : { unreadable: `This award is damaged. ${reading.unreadable} Ask your GM to send it again.` };
}
