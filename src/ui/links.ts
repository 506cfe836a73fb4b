/** A step of the wizard, or the sheet, play or timeline, at the latest level unless a level or a page is named. */
export function stepLink(characterId: string | undefined, step: string, within?: number | string): string {
  return `/characters/${encodeURIComponent(characterId ?? '')}/${step}${within === undefined ? '' : `/${within}`}`;
}

export function reviewLink(id: string): string {
  return `/review/${encodeURIComponent(id)}`;
}
