// The second half of a double click would act again, or on whatever the first half has put under the pointer.

const CONTROL =
  'button, a, summary, label:has(input), input:is([type=checkbox], [type=radio]), [role^=menuitem], [role=option]';
const WITHIN_MS = 500;
/** A finger does not land twice on the same spot. */
const WITHIN_PX = 24;

/** Spread this on a control that is meant to be pressed many times in a row, such as a stepper's. */
export const REPEATS = { 'data-repeats': '' };

function controlAt({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROL) : null;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Call once. */
export function ignoreDoubleClicks(): void {
  /** The last click that acted, if it was on a control. */
  let last: { click: MouseEvent; repeating: Element | null } | undefined;
  let isSecond = false;

  function follows(event: MouseEvent): boolean {
    if (!last || (last.repeating && last.repeating === controlAt(event))) return false;
    const { timeStamp, clientX, clientY } = last.click;
    const isNear = Math.hypot(event.clientX - clientX, event.clientY - clientY) <= WITHIN_PX;
    return isNear && (event.detail === 2 || event.timeStamp - timeStamp < WITHIN_MS);
  }

  function on<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void {
    addEventListener(type, listener, { capture: true });
  }

  on('pointerdown', (event) => {
    // A mouse says which click this is, but not until `mousedown`. Safari never says it of a tap.
    isSecond = event.pointerType !== 'mouse' && follows(event);
    // This would close the dialog that the first click opened.
    if (follows(event) && !controlAt(event)) event.stopImmediatePropagation();
  });
  on('mousedown', (event) => {
    isSecond ||= event.detail > 1 && follows(event);
    if (isSecond) swallow(event);
  });
  on('click', (event) => {
    // The keyboard's clicks, and the app's own, count 0.
    if (event.detail === 0) return;
    if (isSecond) return swallow(event);
    const control = controlAt(event);
    last = control ? { click: event, repeating: control.closest('[data-repeats]') } : undefined;
  });
  on('keydown', (event) => {
    const isHeld = event.repeat && event.key === 'Enter';
    if (isHeld && controlAt(event)?.matches(':not([data-repeats])')) swallow(event);
  });
}
