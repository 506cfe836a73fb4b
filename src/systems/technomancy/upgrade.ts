import type { Vitals } from '#play/vitals.ts';
import type { Fighter } from '#play/standing.ts';
import { devicesInPlay } from './devices/play.ts';
import { startRunning } from './running.ts';
import { dataOf } from './schema.ts';
import { stateIn, stateOf } from './stored.ts';

/** The first release kept a technique's state under its id, and a device's timer under its name. */
export function upgrade(fighter: Fighter, draft: Vitals): void {
  const { techniques = {}, running = [] } = stateOf(fighter.vitals);
  for (const { id } of dataOf(fighter.rules).techniques) {
    if (!techniques[id]) continue;
    const now = stateIn(draft).techniques!;
    now[`${id}/0`] ??= techniques[id];
    delete now[id];
  }

  if (running.every(({ key }) => key !== undefined)) return;
  const devices = devicesInPlay(fighter);
  stateIn(draft).running = [];
  for (const one of running) {
    const namesakes = one.key === undefined ? devices.filter(({ plan }) => plan.name === one.name) : [];
    for (const { device } of namesakes) startRunning(draft, { ...one, device: device.uid });
    if (namesakes.length === 0) startRunning(draft, one);
  }
}
