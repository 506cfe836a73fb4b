import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { ModuleSwitches } from '#builder/screens/kit/module-switches.tsx';
import { methodsAmong } from '#core/rules/campaign.ts';
import { bookRules } from '#documents/rules.ts';
import { houseRulesSchema } from '#systems/registry.ts';
import { NumberField } from '#ui/number-field.tsx';
import { Select, type SelectOption } from '#ui/select.tsx';
import { Switch } from '#ui/switch.tsx';
import type { CampaignValues, RuleName } from './use-campaign-form.ts';

type RuleOf<Value> = { [Name in RuleName]: CampaignValues[Name] extends Value | null ? Name : never }[RuleName];

interface RuleProps<Value> {
  name: RuleOf<Value>;
  label: string;
  /** What holds while the rule is left alone. */
  book: string;
}

/** A share is typed as a percentage. */
export function NumberRule({ name, label, book, isShare }: RuleProps<number> & { isShare?: boolean }): ReactElement {
  const { field } = useController<CampaignValues, typeof name>({ name });
  const { minValue, maxValue } = houseRulesSchema.shape[name].unwrap();
  const scale = isShare ? 100 : 1;
  return (
    <NumberField
      label={label}
      hint={`Book: ${book}`}
      max={maxValue! * scale}
      value={field.value === null ? undefined : Math.round(field.value * scale)}
      onChange={(value) => field.onChange(value === undefined ? null : Math.max(minValue!, value / scale))}
    />
  );
}

export function SwitchRule({ name, label, book }: RuleProps<boolean>): ReactElement {
  const { field } = useController<CampaignValues, typeof name>({ name });
  return (
    <div>
      <Switch label={label} checked={!!field.value} onChange={(isOn) => field.onChange(isOn || null)} />
      <p className="text-xs text-muted">Book: {book}</p>
    </div>
  );
}

export function ChoiceRule({
  name,
  label,
  book,
  options,
}: RuleProps<string> & { options: SelectOption[] }): ReactElement {
  const { field } = useController<CampaignValues, typeof name>({ name });
  return (
    <Select
      label={label}
      hint={`Book: ${book}`}
      placeholder="As in the book"
      options={options}
      value={options.some(({ value }) => value === field.value) ? field.value! : ''}
      onChange={({ target }) => field.onChange(target.value || null)}
    />
  );
}

export function MethodsRule(): ReactElement {
  const { field } = useController<CampaignValues, 'methods'>({ name: 'methods' });
  const all = methodsAmong(bookRules);
  const allowed = methodsAmong(bookRules, field.value ?? undefined);
  function toggle(method: (typeof all)[number]): void {
    const next = all.filter((one) => allowed.includes(one) !== (one === method));
    field.onChange(next.length === all.length ? null : next.map(({ id }) => id));
  }
  return (
    <fieldset>
      <legend className="text-xs font-medium text-muted">Allowed ways to generate characteristics</legend>
      <div className="grid grid-cols-2 gap-x-4 @xl:grid-cols-3">
        {all.map((method) => (
          <Switch
            key={method.id}
            label={method.name}
            checked={allowed.includes(method)}
            disabled={allowed.length === 1 && allowed.includes(method)}
            onChange={() => toggle(method)}
          />
        ))}
      </div>
      <p className="text-xs text-muted">Book: any. At least one stays on.</p>
    </fieldset>
  );
}

export function ModulesRule(): ReactElement {
  const { field } = useController<CampaignValues, 'modules'>({ name: 'modules' });
  const on = field.value ?? [];
  function toggle(id: string, isOn: boolean): void {
    const next = isOn ? [...on, id] : on.filter((other) => other !== id);
    field.onChange(next.length > 0 ? next : null);
  }
  return <ModuleSwitches on={on} onChange={({ id }, isOn) => toggle(id, isOn)} />;
}
