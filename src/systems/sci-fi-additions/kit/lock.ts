import type { Vitals } from '#play/vitals.ts';
import type { Fighter } from '#play/standing.ts';
import { stateIn } from '#systems/sci-fi-additions/stored.ts';
import { profileOf } from './profile.ts';

/** A Targeting HUD's lock is the switch of its bonus, so that it counts in every attack. */
export interface Lock {
  key: string;
  isOn: boolean;
}

export function lockOf({ sheet, vitals }: Fighter): Lock | undefined {
  const { hud } = profileOf(sheet);
  if (hud?.locksFor === undefined) return undefined;
  const bonus = sheet.values.attack.situational.find(({ entry }) => entry === hud.id);
  return bonus && { key: bonus.key, isOn: vitals.switches?.includes(bonus.key) ?? false };
}

/** Without a `foe`, it lets go. */
export function setLock(draft: Vitals, { key }: Lock, foe?: string): void {
  draft.switches = [...(draft.switches ?? []).filter((one) => one !== key), ...(foe === undefined ? [] : [key])];
  if (foe) stateIn(draft).lockedOn = foe;
  else delete stateIn(draft).lockedOn;
}
