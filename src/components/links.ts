import type { Path } from '../character/schema.ts';

/** A step of the wizard, or the sheet, play or timeline, at the latest level unless one is named. */
export function stepLink(characterId: string | undefined, step: string, level?: number): string {
  return `/characters/${encodeURIComponent(characterId ?? '')}/${step}${level === undefined ? '' : `/${level}`}`;
}

/** How an address names the ship or robot that a path leads into: "ships-1". */
export function machineKey([list, index]: Path): string {
  return typeof index === 'number' ? `${list}-${index + 1}` : '';
}

export function machineLink(characterId: string | undefined, path: Path): string {
  return [stepLink(characterId, 'hangar'), machineKey(path)].filter(Boolean).join('/');
}

export function reviewLink(id: string): string {
  return `/review/${encodeURIComponent(id)}`;
}
