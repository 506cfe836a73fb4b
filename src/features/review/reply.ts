import { differenceText } from '../../advice/compare.ts';
import { worstFirst } from '../../components/problem-lines.tsx';
import { isBlocking } from '../../engine/severity.ts';
import { cited, faultCount, SEVERITY_NAMES } from '../../exchange/verdict.ts';
import { itemInWords } from '../../advice/file-words.ts';
import type { Case } from './case.ts';
import { rulesName } from './use-desk.ts';

function listed(title: string, lines: string[]): string | false {
  return lines.length > 0 && [title, ...lines.map((line) => `- ${line}`)].join('\n');
}

/** What the GM sends back to the player. */
export function replyTo(
  { name, sheet, rules, campaign, state, changes, houseRules, homebrew }: Case,
  comment: string,
): string {
  const verdict = sheet.legal ? 'legal' : `not legal (${faultCount(sheet)})`;
  const problems = worstFirst(sheet.problems).filter(isBlocking);
  const refused = homebrew.filter((brought) => brought.state !== 'allowed');
  return [
    `${name}, level ${sheet.level}: ${verdict} under ${rulesName(campaign)}. ${state === 'approved' ? 'Approved' : 'Not approved yet'}.`,
    comment.trim(),
    listed(
      'Problems:',
      problems.map((one) => `${SEVERITY_NAMES[one.severity]}: ${cited(one.message, one)}`),
    ),
    state === 'changed' && listed('Edited after it was approved:', changes!.rewrites.map(differenceText)),
    listed('In your file, but not in play:', [
      ...houseRules.file,
      ...refused.map(({ entry }) => `Your file’s ${itemInWords(rules, entry)}.`),
    ]),
  ]
    .filter(Boolean)
    .join('\n\n');
}
