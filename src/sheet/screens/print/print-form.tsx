import type { ReactElement, ReactNode } from 'react';
import type { PageId, PrintOptions } from '#sheet/pdf/options.ts';
import { Segmented } from '#ui/segmented.tsx';
import { Switch } from '#ui/switch.tsx';

const LAYOUTS = [
  { value: 'full', label: 'Full' },
  { value: 'one-page', label: 'One page' },
  { value: 'blank', label: 'Blank' },
] as const;

const PAPERS = [
  { value: 'a4', label: 'A4' },
  { value: 'letter', label: 'Letter' },
] as const;

const PAGES: Record<PageId, [name: string, about: string]> = {
  combat: ['Combat', 'Characteristics, armour and weapons'],
  skills: ['Skills', 'Every skill, the senses and the body'],
  abilities: ['Abilities', 'Traits, genes, implants and training'],
  gear: ['Gear', 'Items, technology, modules and your story'],
  machines: ['Ships and robots', 'A page for each'],
  reference: ['Rules reference', 'Rolls, combat and damage on one page'],
  audit: ['GM’s audit', 'Every purchase and breakdown'],
};

function Group({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <fieldset className="min-w-0 grow">
      <legend className="eyebrow mb-1.5">{title}</legend>
      {children}
    </fieldset>
  );
}

interface PrintFormProps {
  options: PrintOptions;
  onChange: (options: PrintOptions) => void;
  /** Without one there is only the blank sheet. */
  hasCharacter: boolean;
  offered: PageId[];
}

export function PrintForm({ options, onChange, hasCharacter, offered }: PrintFormProps): ReactElement {
  const { layout, paper, pages } = options;
  function toggle(id: PageId, isOn: boolean): void {
    onChange({ ...options, pages: isOn ? [...pages, id] : pages.filter((other) => other !== id) });
  }
  return (
    <div className="space-y-4">
      <div className="flex flex-wrap gap-x-3 gap-y-4 md:flex-col">
        {hasCharacter && (
          <Group title="Sheet">
            <Segmented
              label="Sheet"
              className="w-full"
              value={layout}
              options={LAYOUTS}
              onChange={(next) => onChange({ ...options, layout: next })}
            />
          </Group>
        )}
        <Group title="Paper">
          <Segmented
            label="Paper"
            className="w-full"
            value={paper}
            options={PAPERS}
            onChange={(next) => onChange({ ...options, paper: next })}
          />
        </Group>
      </div>
      {offered.length > 0 && (
        <Group title={layout === 'one-page' ? 'Extra pages' : 'Pages'}>
          <div className="grid grid-cols-2 gap-x-3 md:grid-cols-1 md:gap-y-1">
            {offered.map((id) => (
              <div key={id}>
                <Switch
                  label={PAGES[id][0]}
                  checked={pages.includes(id)}
                  onChange={(isOn) => toggle(id, isOn)}
                  className="font-medium"
                />
                <p className="-mt-2 pl-11.5 text-xs text-muted max-md:hidden">{PAGES[id][1]}</p>
              </div>
            ))}
          </div>
        </Group>
      )}
    </div>
  );
}
