import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { classes } from './classes.ts';
import { Field, type FieldProps } from './field.tsx';

export interface SelectOption {
  value: string | number;
  label: string;
  disabled?: boolean;
  group?: string;
}

export function optionsFrom<Id extends string>(
  things: readonly { id: Id; name: string }[],
): { value: Id; label: string }[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}

interface SelectProps extends FieldProps, Omit<ComponentProps<'select'>, 'size'> {
  options: readonly SelectOption[];
  /** The label of a first option whose value is ''. */
  placeholder?: string;
  size?: 'sm' | 'md';
}

function Options({ options }: Pick<SelectProps, 'options'>): ReactElement[] {
  return [...new Set(options.map((option) => option.group))].flatMap((group) => {
    const members = options
      .filter((option) => option.group === group)
      .map(({ value, label, disabled }) => (
        <option key={value} value={value} disabled={disabled}>
          {label}
        </option>
      ));
    if (group === undefined) return members;
    return (
      <optgroup key={`group ${group}`} label={group}>
        {members}
      </optgroup>
    );
  });
}

/** A native select, so phones show their own picker. */
export function Select(props: SelectProps): ReactElement {
  const { label, hideLabel, hint, error, className, options, placeholder, size, ...select } = props;
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(control) => (
        <div className="relative">
          <select
            className={classes(
              'control appearance-none truncate pr-8 **:text-ink **:disabled:text-muted',
              size === 'sm' && 'min-h-9 pl-2.5 sm:min-h-7',
              select.value === '' && 'text-muted',
            )}
            {...select}
            {...control}
          >
            {placeholder !== undefined && <option value="">{placeholder}</option>}
            <Options options={options} />
          </select>
          <ChevronDown className="pointer-events-none absolute inset-y-0 right-2.5 my-auto size-4 text-muted" />
        </div>
      )}
    </Field>
  );
}
