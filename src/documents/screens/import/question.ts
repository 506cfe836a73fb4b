import { create } from 'zustand';
import type { TwoVersions } from '#documents/importing.ts';

export interface Answer {
  /** Closing the question skips all that are left. */
  choice: 'keep-both' | 'replace' | 'skip' | 'skip-all';
  forTheRest: boolean;
}

export interface Question {
  versions: TwoVersions;
  /** How many more are waiting that are like it in being newer, older or neither. */
  others: number;
  answer: (answer: Answer) => void;
}

export const useQuestion = create<{ question?: Question; asked: number }>(() => ({ asked: 0 }));

/** Waits for the player's answer in `<ImportQuestion />`. */
export async function ask(versions: TwoVersions, others = 0): Promise<Answer> {
  const answer = await new Promise<Answer>((resolve) => {
    useQuestion.setState(({ asked }) => ({ question: { versions, others, answer: resolve }, asked: asked + 1 }));
  });
  useQuestion.setState({ question: undefined });
  return answer;
}
