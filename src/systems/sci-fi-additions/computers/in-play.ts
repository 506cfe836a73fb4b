import { current, isDraft } from 'immer';
import { loseAtOnce, wound } from '#systems/sci-fi-additions/kit/health.ts';
import type { Spacer } from '#systems/sci-fi-additions/spacer.ts';
import { systemName } from './design.ts';
import { hackerFrom } from './hacker.ts';
import { editRun, replay, type RunEdit } from './run/replay.ts';
import { viewOf } from './run/view.ts';
import type { System } from './schema.ts';

// A run on a character's own sheet, where harm is real.

const OVERCHARGE = { name: 'a terminal’s overcharge' };

export function beginRun(fighter: Spacer, system: System): string {
  fighter.state.intrusion ??= { system, hacker: hackerFrom(fighter.rules, fighter) };
  return `Began a run on ${systemName(system)}`;
}

/** The line for the log holds only what the hacker learns. */
export function editOwnRun(fighter: Spacer, edit: RunEdit): string | undefined {
  const run = fighter.state.intrusion;
  if (!run) return undefined;
  editRun(run, edit);
  if (edit.kind !== 'take') return undefined;
  // A replay reads the design many times over, which is slow on a draft.
  const scene = replay(fighter.rules, isDraft(run) ? current(run) : run);
  if (scene.hurtAt === scene.step) {
    loseAtOnce(fighter, 1, OVERCHARGE);
    wound(fighter, 'Minor burn', OVERCHARGE);
  }
  const news = viewOf(scene, false).journal.filter((entry) => entry.step === scene.step);
  return news[0] && `Run on ${systemName(run.system)}. ${news.map(({ text }) => text).join(' ')}`;
}

export function endRun({ state }: Spacer): string | undefined {
  const { intrusion } = state;
  delete state.intrusion;
  return intrusion && `Ended the run on ${systemName(intrusion.system)}`;
}
