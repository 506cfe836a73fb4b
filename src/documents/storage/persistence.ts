let answer: Promise<boolean> | undefined;

/**
 * Asks the browser not to clear the app's storage. Firefox puts the question to the player, so this waits until they
 * have something to lose. A page served over plain HTTP has no `navigator.storage`.
 */
export function askToPersist(): void {
  answer ??= navigator.storage?.persist().catch(() => false);
}

/** Every browser on an iPhone or iPad counts, since they all have its engine. */
export function isSafari(): boolean {
  return /AppleWebKit/.test(navigator.userAgent) && !/Chrom|Android/.test(navigator.userAgent);
}

/** Safari clears a site that goes unvisited for seven days, unless it is installed or was granted persistence. */
export async function isClearedWhenUnused(): Promise<boolean> {
  if (!isSafari() || matchMedia('(display-mode: standalone)').matches) return false;
  askToPersist();
  return !(await answer);
}
