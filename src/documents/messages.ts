let listener: ((message: string) => void) | undefined;

/** The store cannot draw, so the app says how its messages are shown. */
export function showMessagesWith(show: (message: string) => void): void {
  listener = show;
}

export function tellPlayer(message: string): void {
  listener?.(message);
}
