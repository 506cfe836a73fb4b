import { type ReactElement, useState } from 'react';
import type { Character } from '#core/character/schema.ts';
import { roll20Macros } from '#sheet/text/roll20.ts';
import { statBlockMarkdown, statBlockText } from '#sheet/text/stat-block.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { CopyButton } from '#ui/copy-button.tsx';
import { Segmented } from '#ui/segmented.tsx';
import { Select } from '#ui/select.tsx';
import { TextArea } from '#ui/text-area.tsx';
import { rulesOf } from '#documents/rules.ts';
import { outlineOf } from '#sheet/model/outline.ts';

const FORMS = [
  { value: 'text', label: 'Stat block' },
  { value: 'markdown', label: 'Markdown' },
  { value: 'roll20', label: 'Roll20' },
] as const;
const ALL = -1;

/** The character as words to paste elsewhere. */
export function ShareText({ character }: { character: Character }): ReactElement {
  const [form, setForm] = useState<(typeof FORMS)[number]['value']>('text');
  const [chosen, choose] = useState(0);
  const rules = rulesOf(character);
  const sheet = sheetOf(character, rules);
  const macros = form === 'roll20' ? roll20Macros(character, sheet) : [];
  const text = {
    text: () => statBlockText(outlineOf(rules, character, sheet)),
    markdown: () => statBlockMarkdown(outlineOf(rules, character, sheet)),
    roll20: () => macros[chosen]?.text ?? macros.map((macro) => macro.text).join('\n\n'),
  }[form]();
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap justify-between gap-2">
        <Segmented
          label="Form"
          value={form}
          options={sheet.standalone ? FORMS.slice(0, -1) : FORMS}
          onChange={setForm}
        />
        <CopyButton text={text}>Copy text</CopyButton>
      </div>
      {form === 'roll20' && (
        <Select
          label="Macro"
          hint="Paste one into Roll20’s chat, or save it there as a macro. It has your own open and fumble ranges."
          value={chosen}
          options={[
            ...macros.map(({ group, name }, value) => ({ value, group, label: name })),
            { value: ALL, label: 'All of them, as a list' },
          ]}
          onChange={({ target }) => choose(Number(target.value))}
        />
      )}
      <TextArea label="Text to copy" hideLabel readOnly rows={5} value={text} className="[&_textarea]:text-xs" />
    </div>
  );
}
