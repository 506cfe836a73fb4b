import { answersTo, type Question } from '#core/advice/questions.ts';
import type { Character } from '#core/character/schema.ts';
import { withCode } from '#systems/for-workers.ts';
import type { Rules } from '#core/rules/rules.ts';

/** The rules come first, and again when they change, so that they need not be downloaded again. */
export type AdviceMessage = { rules: Rules } | { character: Character; question: Question };

let ready: Promise<Rules>;

addEventListener('message', ({ data }: MessageEvent<AdviceMessage>) => {
  if ('rules' in data) ready = withCode(data.rules);
  // reportError reaches the page as the worker's `error` event, which a rejection would not.
  else ready.then((rules) => postMessage(answersTo(rules, data.character, data.question))).catch(reportError);
});
