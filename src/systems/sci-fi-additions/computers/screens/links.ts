export const DESK = '/modules/sci-fi-additions';

export function designLink(id: string): string {
  return `${DESK}/systems/${encodeURIComponent(id)}`;
}

export function runLink(id: string): string {
  return `${DESK}/runs/${encodeURIComponent(id)}`;
}
