import type { Part } from '../../../engine/optional/parts.ts';
import type { Fighter } from '../../../engine/play/standing.ts';
import type { Tally } from '../../../engine/tally.ts';
import type { Choices, State } from '../schema.ts';

export function applyExposure(_tally: Tally, _choices: Choices): () => Part {
  return () => ({});
}

export function passTimeForExposure(_fighter: Fighter, _state: State, _rounds: number, _isRest: boolean): void {}
