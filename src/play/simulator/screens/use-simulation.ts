import { useEffect, useEffectEvent, useState } from 'react';
import { remembered } from '#core/rules/remembered.ts';
import type { Counts } from '#play/simulator/balance.ts';
import type { Difficulty } from '#play/simulator/difficulty.ts';
import type { Tally } from '#play/simulator/tally.ts';
import { withoutCode } from '#systems/for-workers.ts';
import type { Contestant, Job, Report } from './worker.ts';

export const RUNS = 1000;

interface Simulation {
  /** It differs whenever the fight does. */
  fight: string;
  /** The fights so far. Until the first are in, those of the fight as it was before. */
  tally?: Tally;
  /** How many of this fight's are in. */
  done: number;
  /** The number of foes that a search has come to. */
  trying?: number;
  hasFailed: boolean;
}

interface Search {
  wanted: Difficulty;
  onFound: (counts: Counts) => void;
}

const posted = remembered(withoutCode);

/** Fights in a worker, and starts over whenever the fight changes. With a `search`, it does that instead. */
export function useSimulation(contestants: Contestant[], search?: Search): Simulation {
  const fight = JSON.stringify(contestants.map(({ entry }) => entry));
  const wanted = search?.wanted;
  const [latest, setLatest] = useState<{ fight: string; tally?: Tally; hasFailed?: true }>();
  const [trying, setTrying] = useState<number>();
  const job = useEffectEvent((): Job => ({
    contestants: contestants.map(({ entry, rules }) => ({ entry, rules: posted(rules) })),
    runs: RUNS,
    wanted,
  }));
  const found = useEffectEvent((counts: Counts) => search?.onFound(counts));

  useEffect(() => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if ('trying' in data) return setTrying(data.trying);
      if ('counts' in data) return found(data.counts);
      setLatest({ fight, tally: data.tally });
      if (data.tally.runs === RUNS) worker.terminate();
    };
    worker.onerror = () => setLatest({ fight, hasFailed: true });
    worker.postMessage(job());
    return () => worker.terminate();
  }, [fight, wanted]);

  const isCurrent = latest?.fight === fight;
  return {
    fight,
    trying,
    tally: latest?.tally,
    done: (isCurrent && latest.tally?.runs) || 0,
    hasFailed: isCurrent && !!latest.hasFailed,
  };
}
