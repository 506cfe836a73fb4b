import { differenceText } from '#core/advice/compare.ts';
import { differences } from '#core/advice/differences.ts';
import { newUid } from '#core/character/uids.ts';
import { comparing, compareStored, unlessSame } from '#documents/compare-versions.ts';
import { isRecord } from '#documents/exchange/field-fault.ts';
import type { Importing } from '#documents/importing.ts';
import { bookRules } from '#documents/rules.ts';
import { type AwardRecord, readAwardRecord } from './record.ts';
import { dateText } from './words.ts';

const standing = ({ withdrawnAt }: AwardRecord): string => (withdrawnAt === undefined ? 'given' : 'withdrawn');

const compare = comparing<AwardRecord>({
  read: readAwardRecord,
  line: (record) => `Award of ${dateText(record.award)}, ${standing(record)}`,
  age: () => undefined,
  changes: (here, arriving) => [
    ...unlessSame('The award', standing(here), standing(arriving)),
    ...differences(bookRules, here.award, arriving.award).map(differenceText),
  ],
  keepingBoth: 'The copy is kept as a withdrawn award, so that nothing is given twice.',
});

export const AWARD_IMPORT: Importing = {
  // An award can be withdrawn and given again, so only the time of storing tells which came last.
  compare: (here, arriving) => ({ ...compare(here, arriving), age: compareStored(here, arriving).age }),
  setApart: (data) => ({
    ...data,
    ...(isRecord(data.award) && { award: { ...data.award, id: newUid() } }),
    withdrawnAt: Date.now(),
  }),
};
