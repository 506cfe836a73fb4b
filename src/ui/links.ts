/** A step of the wizard, or the sheet, play or timeline, at the latest level unless one is named. */
export function stepLink(characterId: string | undefined, step: string, level?: number): string {
  return `/characters/${encodeURIComponent(characterId ?? '')}/${step}${level === undefined ? '' : `/${level}`}`;
}

/** How an address names a ship or robot. It is never a number, which would be a level. */
export function machineKey(uid: string): string {
  return `machine-${uid.replaceAll(/\W/g, '-')}`;
}

/** Without a machine, the Hangar step itself. */
export function machineLink(characterId: string | undefined, uid: string | undefined): string {
  return stepLink(characterId, 'hangar') + (uid === undefined ? '' : `/${machineKey(uid)}`);
}

export function reviewLink(id: string): string {
  return `/review/${encodeURIComponent(id)}`;
}
