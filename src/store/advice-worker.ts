import { answersTo, type Question } from '../advice/questions.ts';
import type { Character } from '../character/schema.ts';
import { loadEngine } from '../modules/engines.ts';
import { modulesOn } from '../rules/modules.ts';
import type { Rules } from '../rules/rules.ts';

/** The rules come first, and again when they change, so that they need not be downloaded again. */
export type AdviceMessage = { rules: Rules } | { character: Character; question: Question };

let ready: Promise<Rules>;

async function prepare(rules: Rules): Promise<Rules> {
  await Promise.all(modulesOn(rules).map(({ id }) => loadEngine(id)));
  return rules;
}

addEventListener('message', ({ data }: MessageEvent<AdviceMessage>) => {
  if ('rules' in data) ready = prepare(data.rules);
  // reportError reaches the page as the worker's `error` event, which a rejection would not.
  else ready.then((rules) => postMessage(answersTo(rules, data.character, data.question))).catch(reportError);
});
