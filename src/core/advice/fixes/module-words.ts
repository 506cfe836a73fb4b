import { readAt } from '#core/character/edits.ts';
import { fieldsOf, isSame } from '#core/character/same.ts';
import type { Path } from '#core/character/schema.ts';
import type { BudgetId } from '#core/engine/sheet.ts';
import { oneLine } from '#core/rules/format.ts';
import { keyInModule, moduleAt, moduleName, nameInModule } from '#core/advice/module-names.ts';
import type { Trial } from '#core/advice/unlock/trial.ts';

/** The label of the first charge at exactly this place. */
export function chargedAs(
  { tally }: Trial,
  path: Path,
  budgets: BudgetId[] = ['tech-points', 'credits'],
): string | undefined {
  const charge = budgets.flatMap((id) => tally.charges.get(id) ?? []).find((one) => isSame(one.path, path));
  return charge && oneLine(charge.label);
}

/** The nearest thing with a name or an id that holds this place. */
function holderOf(trial: Trial, path: Path): Path | undefined {
  const outer = path.slice(0, -1);
  if (outer.length <= 2) return undefined;
  const fields = fieldsOf(readAt(trial.character, outer));
  return fields?.has('id') || fields?.has('name') ? outer : holderOf(trial, outer);
}

function ownName({ rules, character }: Trial, path: Path): string {
  const thing = readAt(character, path);
  const fields = fieldsOf(thing);
  const [name, id] = [fields?.get('name'), fields ? fields.get('id') : thing];
  if (typeof name === 'string' && name.trim()) return oneLine(name);
  const under = String(path.findLast((step) => typeof step === 'string'));
  if (typeof id === 'string' && id.trim()) return nameInModule(rules, moduleAt(path)!, id, under);
  const key = keyInModule(under);
  return typeof path.at(-1) === 'number' ? `number ${Number(path.at(-1)) + 1} of the ${key}` : `the ${key}`;
}

/** What a label calls the thing at a place in a module: as it was charged, or else as the file has it. */
export function moduleThing(trial: Trial, path: Path): string {
  if (path.length === 2) return `everything from ${moduleName(trial.rules, moduleAt(path)!)}`;
  const charged = chargedAs(trial, path);
  if (charged) return charged;
  const holder = holderOf(trial, path);
  return ownName(trial, path) + (holder ? ` from ${chargedAs(trial, holder) ?? ownName(trial, holder)}` : '');
}
