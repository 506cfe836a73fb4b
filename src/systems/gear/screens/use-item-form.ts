import { zodResolver } from '@hookform/resolvers/zod';
import { useForm, useWatch } from 'react-hook-form';
import { z } from 'zod';
import { writeAt } from '#core/character/edits.ts';
import { LIMITS } from '#core/character/limits.ts';
import type { Character } from '#core/character/schema.ts';
import { entryName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { edit, useCharacter } from '#documents/screens/open-character.ts';
import { attach, setStatus, setWorn } from '#systems/gear/gear-edits.ts';
import { useRules } from '#documents/screens/use-rules.ts';

// What a file can hold. Whether it keeps the rules is for the engine to say.
const itemForm = z.object({
  name: z.string().max(LIMITS.lineLength, `A name can have ${LIMITS.lineLength} characters at most.`),
  quantity: z.int().max(LIMITS.number),
  quality: z.int(),
  maker: z.string(),
  status: z.enum(['carried', 'stored', 'gone']),
  worn: z.boolean(),
  paid: z.int().max(LIMITS.amount).nullable(),
  /** The firearm's place in the gear. */
  host: z.int().nullable(),
  improvements: z.record(z.string(), z.int()),
});
type Values = z.infer<typeof itemForm>;

type Writer<Value> = (draft: Character, index: number, value: Value, rules: Rules) => void;

function unless(key: string, usual: unknown): Writer<unknown> {
  return (draft, index, value) => writeAt(draft, ['gear', index, key], value === usual ? undefined : value);
}

const WRITERS: { [Name in keyof Values]: [label: string, write: Writer<Values[Name]>] } = {
  name: ['Rename', unless('name', '')],
  quantity: ['Change the quantity of', unless('quantity', 1)],
  quality: ['Change the quality of', unless('quality', 0)],
  maker: ['Change the maker of', unless('maker', '')],
  paid: ['Change the price paid for', unless('paid', null)],
  status: ['Move', setStatus],
  worn: ['Wear or take off', setWorn],
  host: ['Attach or detach', (draft, index, host, rules) => attach(rules, draft, index, host ?? undefined)],
  improvements: [
    'Improve',
    (draft, index, counts) => {
      const made = Object.entries(counts).filter(([, count]) => count !== 0);
      writeAt(draft, ['gear', index, 'improvements'], Object.fromEntries(made));
    },
  ],
};

export interface ItemForm {
  values: Values;
  errorOf: (name: 'name' | 'paid') => string | undefined;
  set: <Name extends keyof Values>(name: Name, value: Values[Name]) => void;
}

/** The form follows the file, and every valid change is written straight to it: there is nothing to submit. */
export function useItemForm(index: number): ItemForm {
  const rules = useRules();
  const { gear: all = [] } = useCharacter();
  const gear = all[index]!;
  const { name = '', quantity = 1, quality = 0, maker = '', status = 'carried', worn = false, paid = null } = gear;
  const host = gear.attachedTo === undefined ? -1 : all.findIndex(({ key }) => key === gear.attachedTo);
  const saved = { name, quantity, quality, maker, status, worn, paid, improvements: gear.improvements ?? {} };
  const { control, setValue, formState } = useForm<Values>({
    resolver: zodResolver(itemForm),
    values: { ...saved, host: host < 0 ? null : host },
  });
  const { errors } = formState;

  return {
    values: useWatch({ control }) as Values,
    errorOf: (field) => errors[field]?.message,
    set(field, value) {
      setValue<keyof Values>(field, value, { shouldValidate: true });
      if (!itemForm.shape[field].safeParse(value).success) return;
      const [label, write] = WRITERS[field];
      edit(`${label} ${entryName(rules, gear.id)}`, (draft) => write(draft, index, value, rules), {
        merge: `gear/${index}/${field}`,
      });
    },
  };
}
