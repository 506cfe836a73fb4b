import type { Vitals } from '#play/vitals.ts';
import type { Fighter } from '#play/standing.ts';
import type { Rules } from '#core/rules/rules.ts';
import { loseAtOnce, wound } from '#systems/sci-fi-additions/kit/health.ts';
import { stateIn } from '#systems/sci-fi-additions/stored.ts';
import { systemName } from './design.ts';
import { replay } from './run/replay.ts';
import { viewOf } from './run/view.ts';
import type { Run, Step } from './schema.ts';

const OVERCHARGE = { name: 'a terminal’s overcharge' };

/** By the run's last step. */
export function wasHurt(rules: Rules, run: Run): boolean {
  const { hurtAt, step } = replay(rules, run);
  return hurtAt === step;
}

/** A step on a character's own sheet, where harm is real. The note holds only what the hacker learns. */
export function takeInPlay(fighter: Fighter, run: Run, step: Step): { recipe: (draft: Vitals) => void; note?: string } {
  const scene = replay(fighter.rules, { ...run, steps: [...(run.steps ?? []), step] });
  const news = viewOf(scene, false).journal.filter((entry) => entry.step === scene.step);
  return {
    note: news[0] && `Run on ${systemName(run.system)}. ${news.map(({ text }) => text).join(' ')}`,
    recipe(draft) {
      const { intrusion } = stateIn(draft);
      if (!intrusion) return;
      (intrusion.steps ??= []).push(step);
      // Another tab may have dodged it meanwhile.
      if (scene.hurtAt !== scene.step || !wasHurt(fighter.rules, intrusion)) return;
      loseAtOnce(fighter, draft, 1, OVERCHARGE);
      wound(draft, 'Minor burn', OVERCHARGE);
    },
  };
}
