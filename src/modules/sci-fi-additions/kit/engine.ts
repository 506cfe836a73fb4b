import type { Part } from '../../../engine/optional/parts.ts';
import type { Fighter } from '../../../engine/play/standing.ts';
import type { Tally } from '../../../engine/tally.ts';
import type { Choices, State } from '../schema.ts';

export function applyKit(_tally: Tally, _choices: Choices): () => Part {
  return () => ({});
}

export function passTimeForKit(_fighter: Fighter, _state: State, _rounds: number, _isRest: boolean): void {}
