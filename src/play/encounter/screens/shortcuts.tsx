import { memo, type ReactElement, useEffect, useState } from 'react';
import { ifAllowed } from '#documents/storage/local.ts';
import { Switch } from '#ui/switch.tsx';

// A letter presses the control that names it in `aria-keyshortcuts`, so it can do nothing that a click could not.

const KEYS = [
  ['N', 'Next'],
  ['B', 'Back'],
  ['↑ ↓', 'Row'],
  ['A', 'Attack'],
  ['T', 'Targets'],
  ['D', 'Damage'],
  ['C', 'Cards'],
  ['M', 'More'],
  ['I', 'Dice'],
  ['U', 'Undo'],
];
const OFF = 'beyond-science/fight-keys-off';

const all = (selector: string): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(`[data-tracker] ${selector}`),
];
const mainButton = (): HTMLElement | undefined => all('[aria-keyshortcuts=N]')[0];

function press(letter: string): HTMLElement | undefined {
  if (letter === 'I') return all('[data-dice] input[value=""]')[0] ?? all('[data-dice] input')[0];
  const [control] = all(`:is([data-round-bar], [data-marked]) [aria-keyshortcuts=${letter}]`);
  control?.focus();
  control?.click();
  return control;
}

function nameBeside(step: number): HTMLElement | undefined {
  const names = all('[data-name]');
  const at = names.findIndex((one) => one.closest('[data-marked]'));
  return names[at + step] ?? names[at];
}

/** Does what the key is for, and returns what should then have the focus. */
function answer(event: KeyboardEvent, target: HTMLElement, hasLetters: boolean): HTMLElement | undefined {
  const { key, repeat, shiftKey, altKey } = event;
  if (key === 'Enter' && target.matches('[data-dice] input')) {
    const dice = all('[data-dice] input');
    return dice[dice.indexOf(target) + 1] ?? mainButton();
  }
  if (key === 'Escape') return target.closest('[data-tracker]') ? mainButton() : undefined;
  if (target.matches('input, textarea, select') || altKey) return undefined;
  if (event.ctrlKey || event.metaKey) return key.toUpperCase() === 'Z' && !shiftKey ? press('U') : undefined;
  // Elsewhere the arrows scroll.
  const step = target.closest('[data-round-bar], li:has([data-name])') && { ArrowUp: -1, ArrowDown: 1 }[key];
  if (step) return nameBeside(step);
  return hasLetters && !repeat && /^[a-z]$/i.test(key) ? press(key.toUpperCase()) : undefined;
}

/** The tracker's keys, and their list. Single letters can be switched off, for those who dictate. */
export const Shortcuts = memo(function Shortcuts({ onLeave }: { onLeave: (marked: undefined) => void }): ReactElement {
  const [isOn, setOn] = useState(() => !ifAllowed(() => localStorage.getItem(OFF)));
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { target, defaultPrevented, isComposing } = event;
      if (defaultPrevented || isComposing || !(target instanceof HTMLElement)) return;
      if (document.querySelector('[role=dialog]')) return;
      const focused = answer(event, target, isOn);
      if (!focused) return;
      event.preventDefault();
      focused.focus();
      if (event.key === 'Escape') onLeave(undefined);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [isOn, onLeave]);

  function flip(to: boolean): void {
    ifAllowed(() => (to ? localStorage.removeItem(OFF) : localStorage.setItem(OFF, 'yes')));
    setOn(to);
  }
  return (
    <div className="flex flex-wrap items-center gap-x-3 px-1 text-xs text-muted max-sm:hidden">
      <Switch label="Keys" className="min-h-6! gap-1.5!" checked={isOn} onChange={flip} />
      {isOn && (
        <ul aria-label="Keys" className="flex flex-1 flex-wrap justify-between gap-x-1.5 gap-y-1">
          {KEYS.map(([key, does]) => (
            <li key={key}>
              <kbd className="rounded border bg-raised px-1 font-sans text-ink">{key}</kbd> {does}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
});
