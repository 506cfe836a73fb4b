import { fieldsOf } from '#core/character/same.ts';
import { capitalised, formatNumber, oneLine } from '#core/rules/format.ts';
import { entryName, titleOf } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { System } from '#core/system.ts';

// Any part of a file in words, so that a key of a later release is shown too. `module` is the id of the optional
// module that the part is in.

const KEY_NAMES = new Map([
  ['ledger', 'Log'],
  ['wealthRoll', 'Wealth die'],
  ['rolls', 'Dice'],
  ['fortune', 'Appearance and wealth dice'],
  ['fortuneAttempts', 'Appearance and wealth attempts'],
  ['key', 'Label for attachments'],
]);
/** What these hold was typed by a player, and is no id even if it looks like one. */
const TYPED = new Set(['name', 'player', 'looks', 'background', 'notes', 'note', 'reason', 'text', 'summary', 'about']);

function nameOfId(rules: Rules, id: string): string {
  const known = rules.values.get(id) ?? rules.entries.get(id) ?? rules.groups.get(id);
  return known?.name ?? entryName(rules, id);
}

function wordsOf({ systems }: Rules, module: string): System['words'] {
  return systems.find(({ id }) => id === module)?.words;
}

/** Anything that is no id, such as dice, stands as it is. */
function nameInModule(rules: Rules, module: string, id: string, key: string): string {
  if (!/^[a-z][a-z\d.-]*$/.test(id)) return oneLine(id);
  const known = rules.values.get(id) ?? rules.entries.get(id);
  return wordsOf(rules, module)?.id?.(rules, id, key) ?? known?.name ?? titleOf(id);
}

export function keyInWords(rules: Rules, key: string, module?: string): string {
  const spaced = key.replaceAll(/(?<=[a-z])[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const own = module && (key === 'on' ? 'Switched on' : wordsOf(rules, module)?.key?.(key));
  const name = module ? (own ?? oneLine(spaced).replaceAll('-', ' ')) : (KEY_NAMES.get(key) ?? nameOfId(rules, spaced));
  // A group's name is written for the middle of a sentence.
  return capitalised(name);
}

/** The key that tells an item of a list from its neighbours. */
export function namingKey(item: unknown): string | undefined {
  return ['id', 'target', 'note'].find((key) => fieldsOf(item)?.has(key));
}

/** What to call a pick, an item, a log entry or a piece of homebrew. */
export function itemInWords(rules: Rules, item: unknown, module?: string): string | undefined {
  const fields = fieldsOf(item);
  const key =
    fields?.has('name') && (module || !rules.entries.has(String(fields.get('id')))) ? 'name' : namingKey(item);
  return key && inWords(rules, fields!.get(key), key, module);
}

/** "Gnat (Drone III; Wrecked)". Its `key` is a code that means nothing to a reader. */
function thingInModule(rules: Rules, thing: unknown, module: string): string {
  const fields = fieldsOf(thing)!;
  const name = itemInWords(rules, thing, module);
  const details = [...fields]
    .filter(([key]) => key !== 'key' && key !== (fields.has('name') ? 'name' : namingKey(thing)))
    .map(([key, one]) => {
      const [label, words] = [keyInWords(rules, key, module), inWords(rules, one, key, module)];
      return key === 'id' ? words : one === true ? label : `${label}: ${words}`;
    })
    .join('; ');
  return name && details ? `${name} (${details})` : name || details;
}

/** `key` is the one that the value stands under. */
export function inWords(rules: Rules, value: unknown, key = '', module?: string): string {
  if (typeof value === 'string' && TYPED.has(key)) return oneLine(value);
  if (typeof value === 'string') return module ? nameInModule(rules, module, value, key) : nameOfId(rules, value);
  if (typeof value === 'number') return formatNumber(value);
  if (Array.isArray(value)) return value.map((item) => inWords(rules, item, key, module)).join(', ');
  const fields = fieldsOf(value);
  if (!fields) return value ? 'Yes' : 'No';
  if (module) return thingInModule(rules, value, module);
  const name = itemInWords(rules, value);
  // A campaign, a pack or an entry is too long for a line.
  if (name && fields.has('name') && (fields.has('format') || fields.has('summary'))) return name;
  const details = [...fields]
    .filter(([inner]) => inner !== namingKey(value))
    .map(([inner, one]) => {
      // Its mark is a code that means nothing to a reader.
      if (inner === 'award') return 'From an award';
      return (inner === 'options' ? '' : `${keyInWords(rules, inner)}: `) + inWords(rules, one, inner);
    })
    .join('; ');
  return name && details ? `${name} (${details})` : name || details;
}
