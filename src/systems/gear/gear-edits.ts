import { writeAt } from '#core/character/edits.ts';
import type { Character, Path } from '#core/character/schema.ts';
import type { Gear } from './schema.ts';
import type { Rules } from '#core/rules/rules.ts';

// Changes to one line of gear that reach other parts of the file.

/** The key by which others can name an item. It is given one if it has none. */
export function keyOfGear(draft: Character, index: number): string {
  const gear = draft.gear![index]!;
  // A key that something still names must not be handed out again, even if its item is gone from the file.
  const text = JSON.stringify(draft);
  let number = 1;
  while (text.includes(`"g${number}"`)) number += 1;
  return (gear.key ??= `g${number}`);
}

/** Every place that names an item by this key: attachments, and implants at any level, planned ones too. */
function referencesTo(rules: Rules, draft: Character, key: string | undefined): Path[] {
  if (key === undefined) return [];
  const attachments = (draft.gear ?? []).flatMap((gear, index) =>
    gear.attachedTo === key ? [['gear', index, 'attachedTo']] : [],
  );
  const implants = (['levels', 'plannedLevels'] as const).flatMap((list) =>
    (draft[list] ?? []).flatMap(({ cybernetics = [] }, level) =>
      cybernetics.flatMap(({ id, options = {} }, index) =>
        Object.keys(options)
          .filter((name) => options[name] === key && rules.entries.get(id)?.options?.[name]?.from === 'gear')
          .map((name) => [list, level, 'cybernetics', index, 'options', name]),
      ),
    ),
  );
  return [...attachments, ...implants];
}

/** Hangs an item on the firearm at `hostIndex`, or on none. A key that nothing names any more goes too. */
export function attach(rules: Rules, draft: Character, index: number, hostIndex: number | undefined): void {
  const oldKey = draft.gear?.[index]?.attachedTo;
  writeAt(draft, ['gear', index, 'attachedTo'], hostIndex === undefined ? undefined : keyOfGear(draft, hostIndex));
  if (oldKey === undefined || referencesTo(rules, draft, oldKey).length > 0) return;
  // So may an optional module, as for an upgrade of the item.
  if (JSON.stringify(draft.modules ?? {}).includes(JSON.stringify(oldKey))) return;
  for (const gear of draft.gear ?? []) if (gear.key === oldKey) delete gear.key;
}

export function removeGear(rules: Rules, draft: Character, index: number): void {
  attach(rules, draft, index, undefined);
  for (const path of referencesTo(rules, draft, draft.gear?.[index]?.key)) writeAt(draft, path, undefined);
  writeAt(draft, ['gear', index], undefined);
}

/** Putting a suit on takes it out of storage, and any other suit off. */
export function setWorn(draft: Character, index: number, worn: boolean): void {
  if (worn) {
    for (const gear of draft.gear ?? []) delete gear.worn;
    writeAt(draft, ['gear', index, 'status'], undefined);
  }
  writeAt(draft, ['gear', index, 'worn'], worn || undefined);
}

/** A suit that is put away comes off, so that fetching it never makes two worn. */
export function setStatus(draft: Character, index: number, status: Gear['status']): void {
  writeAt(draft, ['gear', index, 'status'], status === 'carried' ? undefined : status);
  if (status !== 'carried') setWorn(draft, index, false);
}
