/** Dialogs, popovers and toasts: they lie over the page, and hand the focus back when they go. */
const LAYER = '[role=dialog], [data-toast]';

/** For the page and each layer, latest first: what last had the focus there, then what held that. */
let trails: HTMLElement[][] = [];

function trailOf(element: HTMLElement | null): HTMLElement[] {
  if (!element || element.matches('body, #root')) return [];
  return [element, ...(element.matches(`main, ${LAYER}`) ? [] : trailOf(element.parentElement))];
}

/** Gives the focus to something that may be no control, and says whether it took it. */
export function restFocusOn(holder: HTMLElement): boolean {
  const isPlain = holder.tabIndex < 0 && !holder.hasAttribute('tabindex');
  const release = (): void => holder.removeAttribute('tabindex');
  if (isPlain) holder.tabIndex = -1;
  holder.focus({ preventScroll: true });
  const hasIt = document.activeElement === holder;
  if (isPlain && hasIt) {
    holder.classList.add('outline-none');
    holder.addEventListener('blur', release, { once: true });
  } else if (isPlain) release();
  return hasIt;
}

/** Puts the focus where the screen's content starts. */
export function focusContent(): void {
  for (const selector of ['main h1', 'main']) {
    const start = document.querySelector<HTMLElement>(selector);
    if (start && restFocusOn(start)) return;
  }
}

/** If nothing has the focus, it goes as near as it can to where it last was. */
export function recoverFocus(): void {
  if (!document.activeElement?.matches('body, :disabled')) return;
  // A text box would bring up a phone's keyboard.
  const unfit = matchMedia('(pointer: coarse)').matches ? ':disabled, input, textarea' : ':disabled';
  if (!trails.flat().some((one) => one.isConnected && !one.matches(unfit) && restFocusOn(one))) focusContent();
}

/** Recovers the focus whenever what has it leaves the page or is disabled. */
export function keepFocus(): void {
  addEventListener('focusin', ({ target }) => {
    if (!(target instanceof Element)) return;
    const trail = trailOf(target as HTMLElement);
    const layer = trail[0]?.closest(LAYER);
    // A layer's trail ends in the layer, and the page's in none.
    const others = trails.filter((other) => {
      const end = other.at(-1);
      return end?.matches(LAYER) ? end.isConnected && end !== layer : layer;
    });
    trails = [trail, ...others];
  });
  new MutationObserver(() => {
    const last = trails[0]?.[0];
    if (last && (!last.isConnected || last.matches(':disabled'))) recoverFocus();
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ['disabled'] });
}
