import type { Spacer } from '#systems/sci-fi-additions/spacer.ts';

/** A Targeting HUD's lock is the switch of its bonus, so that it counts in every attack. */
export function lockOf({ sheet, vitals, profile: { hud } }: Spacer): { key: string; isOn: boolean } | undefined {
  if (hud?.locksFor === undefined) return undefined;
  const bonus = sheet.values.attack.situational.find(({ entry }) => entry === hud.id);
  return bonus && { key: bonus.key, isOn: vitals.switches?.includes(bonus.key) ?? false };
}

/** Without a `foe`, it lets go. */
export function setLock(fighter: Spacer, foe?: string): string | undefined {
  const { vitals, state } = fighter;
  const { key } = lockOf(fighter) ?? {};
  if (key === undefined) return undefined;
  vitals.switches = [...(vitals.switches ?? []).filter((one) => one !== key), ...(foe === undefined ? [] : [key])];
  if (foe) state.lockedOn = foe;
  else delete state.lockedOn;
  return foe === undefined ? 'Lock released' : `Locked on to ${foe || 'a foe'}`;
}
