import type { ComponentProps, ReactElement } from 'react';
import { Select } from './select.tsx';

interface IdSelectProps<Id> extends Omit<ComponentProps<typeof Select>, 'options' | 'onChange'> {
  among: readonly { id: Id; name: string; group?: string }[];
  onChange: (id: Id) => void;
}

/** A choice of one thing, by its id. */
export function IdSelect<Id extends string>({ among, onChange, ...select }: IdSelectProps<Id>): ReactElement {
  const options = among.map(({ id, name, group }) => ({ value: id, label: name, group }));
  return <Select options={options} onChange={({ target }) => onChange(target.value as Id)} {...select} />;
}
