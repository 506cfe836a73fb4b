import { create } from 'zustand';
import type { Age } from '#core/advice/versions.ts';
import type { CharacterSummary } from '#documents/storage/character-summary.ts';

export interface Side {
  summary: Partial<CharacterSummary>;
  portrait?: string;
  editedAt?: number;
  storedAt?: number;
}

/** Two versions of one thing. */
export interface Meeting {
  here: Side;
  arriving: Side;
  age?: Age;
  /** What taking the arriving one would change, as sentences. */
  changes: () => string[];
  keepingBoth?: string;
}

export interface Answer {
  /** Closing the question skips all that are left. */
  choice: 'keep-both' | 'replace' | 'skip' | 'skip-all';
  forTheRest: boolean;
}

export interface Question {
  meeting: Meeting;
  /** How many more are waiting that are like it in being newer, older or neither. */
  others: number;
  answer: (answer: Answer) => void;
}

export const useQuestion = create<{ question?: Question; asked: number }>(() => ({ asked: 0 }));

/** Waits for the player's answer in `<ImportQuestion />`. */
export async function ask(meeting: Meeting, others = 0): Promise<Answer> {
  const answer = await new Promise<Answer>((resolve) => {
    useQuestion.setState(({ asked }) => ({ question: { meeting, others, answer: resolve }, asked: asked + 1 }));
  });
  useQuestion.setState({ question: undefined });
  return answer;
}
