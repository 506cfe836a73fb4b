import { differenceText } from '#core/advice/compare.ts';
import { itemInWords } from '#core/advice/file-words.ts';
import { rulesName } from '#documents/summary-text.ts';
import { isBlocking } from '#core/engine/severity.ts';
import { cited, faultCount, SEVERITY_NAMES, worstFirst } from '#sheet/text/verdict.ts';
import type { Case } from '#gm/review/case.ts';
import { isOutOfDate, levelsOnTrust } from '#gm/review/flags.ts';

const STATES = { waiting: 'Not approved yet', approved: 'Approved', changed: 'This version is not approved yet' };

function listed(title: string, lines: string[]): string | false {
  return lines.length > 0 && [title, ...lines.map((line) => `- ${line}`)].join('\n');
}

/** What the GM sends back to the player. */
export function replyTo(one: Case): string {
  const { name, review, sheet, rules, campaign, state, changes, houseRules, homebrew, trusted, awards } = one;
  const verdict = sheet.legal ? 'legal' : `not legal (${faultCount(sheet)})`;
  const problems = worstFirst(sheet.problems).filter(isBlocking);
  const named = (...states: string[]): string[] =>
    homebrew.filter((brought) => states.includes(brought.state)).map(({ entry }) => itemInWords(rules, entry)!);
  return [
    `${name}, level ${sheet.level}: ${verdict} under ${rulesName(campaign)}. ${STATES[state]}.`,
    review.comment?.trim(),
    listed(
      'Problems:',
      problems.map((problem) => `${SEVERITY_NAMES[problem.severity]}: ${cited(problem.message, problem)}`),
    ),
    state === 'changed' && listed('Edited after it was approved:', changes!.rewrites.map(differenceText)),
    listed(
      'Awards that are not as I gave them:',
      awards
        .filter((match) => match.differences.length > 0 && !match.isApproved)
        .map(
          ({ title, state: how, differences }) =>
            `${title}: ${how === 'withdrawn' ? 'I have withdrawn it, so please give it back' : differences.join('; ')}`,
        ),
    ),
    listed(
      'Awards that you have not accepted yet:',
      awards.filter((match) => match.state === 'waiting').map(({ title }) => title),
    ),
    listed(state === 'approved' ? 'Accepted on your word:' : 'Needs my word:', [
      ...levelsOnTrust(one),
      ...trusted.filter(({ isApproved }) => state === 'approved' || !isApproved).map(({ text }) => text),
    ]),
    listed('Not as in the campaign, whose own rules count:', [...houseRules.file, ...named('altered')]),
    listed('Homebrew that is not allowed yet:', named('new', 'changed')),
    isOutOfDate(one) && 'I have changed the campaign since you took it. Please take its latest link or file.',
  ]
    .filter(Boolean)
    .join('\n\n');
}
