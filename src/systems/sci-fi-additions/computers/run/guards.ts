import { oneLine } from '#core/rules/format.ts';
import type { Trigger } from '#systems/sci-fi-additions/computers/schema.ts';
import { comesBack } from '#systems/sci-fi-additions/computers/design.ts';
import { type Guard, guardsUp, isAvoided, note, type Scene } from './scene.ts';

// What countermeasures do: going off, resetting, and waiting for time to pass.

function tell(scene: Scene, guard: Guard, text: string, tone?: 'bad'): void {
  note(scene, guard.known === 'hidden' ? { whole: text, tone } : { text, tone });
}

/** Puts a layer up, or shuts it again. */
export function raiseLayer(scene: Scene, key: string): void {
  const isNew = !scene.layers.some((layer) => layer.key === key);
  scene.layers = [...scene.layers.filter((layer) => layer.key !== key), { key, isOpen: false }];
  for (const guard of scene.guards) {
    if (!isNew || guard.layer !== key) continue;
    if (guard.design.obvious && guard.known === 'hidden') guard.known = 'seen';
    if (guard.design.running && guard.reset.id === 'constant' && guard.status === 'armed') setOff(scene, guard);
  }
}

export function canReset({ status, reset, effect }: Guard): boolean {
  return status === 'triggered' && comesBack(reset) && effect.does !== 'hinder';
}

/** Whatever its trigger, and even while it is avoided. */
export function setOff(scene: Scene, guard: Guard): void {
  const { effect, isSilent, design, timer } = guard;
  guard.blindFor = 0;
  if (guard.status !== 'armed' || (effect.does === 'overcharge' && scene.point !== 'working')) return;
  guard.status = guard.reset.id === 'none' && !effect.lasts ? 'spent' : 'triggered';
  guard.avoidedThrough = undefined;
  if (timer && canReset(guard)) guard.resetsAfter = scene.round + timer;
  if (guard.known === 'hidden' && !isSilent && !effect.quiet) guard.known = 'seen';
  tell(scene, guard, `${guard.name} goes off. ${effect.fired}`, 'bad');
  if (isSilent && design.receiver) note(scene, { whole: `The signal goes to: ${oneLine(design.receiver)}` });
  if (effect.does === 'add-layer') raiseLayer(scene, guard.key);
  if (effect.does === 'overcharge') Object.assign(scene, { point: 'overcharging', begun: undefined });
}

export function waitsFor(trigger: Trigger['id'], guard: Guard): boolean {
  return guard.trigger.id === trigger && guard.status === 'armed' && !isAvoided(guard);
}

/** A layer that this puts up is too late for the same event. */
export function trip(scene: Scene, trigger: Trigger['id'], among: (guard: Guard) => boolean = () => true): void {
  for (const guard of guardsUp(scene)) if (waitsFor(trigger, guard) && among(guard)) setOff(scene, guard);
}

/** It stops and is armed again. A Failsafe's layer lifts, with any that came from it (S32). */
export function rearm(scene: Scene, guard: Guard): void {
  Object.assign(guard, { status: 'armed', resetsAfter: undefined });
  if (guard.effect.does === 'add-layer')
    scene.layers = scene.layers.filter(({ key }) => !`${key}.`.startsWith(`${guard.key}.`));
  tell(scene, guard, `${guard.name} resets, and is armed again.`);
}

export function deactivate(guard: Guard): void {
  const isUsedUp = guard.status === 'triggered' && guard.reset.id === 'none';
  guard.status = isUsedUp ? 'spent' : 'deactivated';
  Object.assign(guard, { avoidedThrough: undefined, resetsAfter: undefined, blindFor: 0 });
}

/** Each running Log takes an action down, unless a Bypass has blinded it (S19). */
export function record(scene: Scene, action: string, withJack: boolean): void {
  for (const guard of guardsUp(scene)) {
    if (guard.blindFor > 0) guard.blindFor -= 1;
    else if (guard.effect.does === 'record' && guard.status === 'triggered') {
      guard.records.push(`Round ${scene.round}: ${action}`);
      guard.hasSignature ||= withJack;
    }
  }
}

export function endRound(scene: Scene): void {
  const ended = scene.round;
  if (scene.begun?.round !== ended) scene.begun = undefined;
  Object.assign(scene, { round: ended + 1, left: scene.perTurn });
  note(scene, { text: `Round ${scene.round} begins.` });
  for (const guard of scene.guards) {
    if (guard.resetsAfter === ended) rearm(scene, guard);
    if (guard.avoidedThrough !== ended) continue;
    guard.avoidedThrough = undefined;
    tell(scene, guard, `${guard.name} is no longer avoided.`, 'bad');
  }
}
