import type { Rules } from '#core/rules/rules.ts';
import type { Placed, Working } from '#systems/sci-fi-additions/computers/design.ts';
import type { Computers, Hacker, System } from '#systems/sci-fi-additions/computers/schema.ts';

/** A countermeasure during a run. */
export interface Guard extends Working, Placed {
  status: 'armed' | 'triggered' | 'deactivated' | 'spent';
  /** One that is only seen keeps its trigger and reset to itself (S33). */
  known: 'hidden' | 'seen' | 'analysed';
  /** The last round in which it is avoided, and the one at whose end it resets. */
  avoidedThrough?: number;
  resetsAfter?: number;
  /** These are a Log's. */
  blindFor: number;
  records: string[];
  hasSignature?: boolean;
  isFileFound?: boolean;
}

export interface Entry {
  round: number;
  /** The step that it came from, counted from 1. */
  step: number;
  /** What the hacker learns. Left out if they notice nothing. */
  text?: string;
  /** What the GM reads in its place. */
  whole?: string;
  tone?: 'good' | 'bad';
}

/** All that is true at one moment of a run, found or not. */
export interface Scene {
  rules: Rules;
  data: Computers;
  system: System;
  hacker: Hacker;
  security: { level: number; base: number; bypass: number };
  isLevelKnown: boolean;
  round: number;
  step: number;
  /** In action points, or a character's active actions. */
  perTurn: number;
  left: number;
  /** A task that is being split across turns. */
  begun?: { do: string; on?: string; paid: number; round: number };
  /** The system's own, then each Failsafe's as it came. */
  layers: { key: string; isOpen: boolean }[];
  isJackedIn: boolean;
  guards: Guard[];
  files: ('hidden' | 'found' | 'opened')[];
  /** The access point. */
  point: 'working' | 'overcharging' | 'destroyed';
  /** The step in which an overcharge last hurt the hacker. */
  hurtAt?: number;
  journal: Entry[];
}

export function note(scene: Scene, entry: Omit<Entry, 'round' | 'step'>): void {
  scene.journal.push({ round: scene.round, step: scene.step, ...entry });
}

/** The countermeasures of the layers that are up. */
export function guardsUp({ guards, layers }: Scene): Guard[] {
  const up = new Set(layers.map(({ key }) => key));
  return guards.filter(({ layer }) => up.has(layer));
}

/** The layer that stands in the hacker's way: the newest that is shut (S34). Level 0 has none (S15). */
export function shutLayer({ layers, security }: Scene): Scene['layers'][number] | undefined {
  return security.level === 0 ? undefined : layers.findLast(({ isOpen }) => !isOpen);
}

export function isLockedOut(scene: Scene): boolean {
  return guardsUp(scene).some(({ effect, status }) => effect.does === 'hinder' && status === 'triggered');
}

export function isAvoided({ avoidedThrough, blindFor }: Guard): boolean {
  return avoidedThrough !== undefined || blindFor > 0;
}

/** S13. */
export function longestAvoid({ avoidBeyondKnowledge }: Computers, { kno }: Hacker): number {
  return Math.max(1, kno + avoidBeyondKnowledge);
}
