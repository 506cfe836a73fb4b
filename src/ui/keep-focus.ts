function ancestorsOf({ parentElement }: Element): HTMLElement[] {
  return parentElement && parentElement !== document.body ? [parentElement, ...ancestorsOf(parentElement)] : [];
}

/** Gives the focus to something that is no control, for as long as it has it. */
export function restFocusOn(holder: HTMLElement): void {
  if (!holder.hasAttribute('tabindex')) {
    holder.tabIndex = -1;
    holder.classList.add('outline-none');
    holder.addEventListener('blur', () => holder.removeAttribute('tabindex'), { once: true });
  }
  holder.focus({ preventScroll: true });
}

/** When whatever has the focus leaves the page, the nearest thing that held it takes the focus over. */
export function keepFocus(): void {
  let last: { focused: Element; ancestors: HTMLElement[] } | undefined;
  addEventListener('focusin', ({ target }) => {
    if (target instanceof Element) last = { focused: target, ancestors: ancestorsOf(target) };
  });
  new MutationObserver(() => {
    if (!last || last.focused.isConnected || document.activeElement !== document.body) return;
    const holder = last.ancestors.find((one) => one.isConnected && one.offsetHeight > 0);
    last = undefined;
    if (holder) restFocusOn(holder);
  }).observe(document.body, { childList: true, subtree: true });
}
