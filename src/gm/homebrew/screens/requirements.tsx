import type { ReactElement } from 'react';
import type { FieldPath } from '#core/rules/homebrew-shape.ts';
import type { Requirement } from '#core/rules/schema/requirements.ts';
import { Select } from '#ui/select.tsx';
import { AddButton, GradedPart, KeptParts, NumberPart, partsOf, SelectPart, TextPart } from './controls.tsx';
import { useEditing, usePart } from './editing.ts';
import { FormSection, Sentence, Word } from './layout.tsx';
import { abilityOffers, chosenOffers, entryOffers, named, valueOffers } from './offers.ts';
import type { Kind } from '#core/rules/schema/entries.ts';

const FIRST = { value: '', atLeast: 5 };
const SINGLE = {
  value: { label: 'A score in', blank: FIRST },
  has: { label: 'Having', blank: { has: '' } },
  rolled: { label: 'A generated', blank: { rolled: '', atLeast: 5 } },
  class: { label: 'The class', blank: { class: '' } },
  masteryIn: { label: 'Masteries in', blank: { masteryIn: '' } },
  story: { label: 'In the story', blank: { story: '' } },
};
const NEEDS = {
  ...SINGLE,
  not: { label: 'Not', blank: { not: { has: '' } } },
  any: { label: 'One of', blank: { any: [FIRST, { has: '' }] } },
};
const HELD_KINDS: Kind[] = [
  'race',
  'trait',
  'advantage',
  'disadvantage',
  'heritage',
  'gene',
  'cybernetic',
  'module',
  'technology',
  'equipment',
];
type Need = keyof typeof NEEDS;

function NeedParts({ way, inner }: { way: FieldPath; inner?: boolean }): ReactElement {
  const editing = useEditing();
  const { rules, write } = editing;
  const need = usePart<Requirement>(way).value!;
  const { error } = usePart([...way, 'any'], 'This list');
  const kind = (Object.keys(NEEDS) as Need[]).find((key) => key in need)!;
  const part = partsOf(way);
  const several = 'any' in need ? need.any : [];
  const rest: Record<Need, ReactElement> = {
    value: (
      <>
        <SelectPart {...part('value', 'Score', 'w-52')} options={valueOffers(editing)} />
        <Word>of</Word>
        <GradedPart {...part('atLeast', 'Least', 'w-20')} optional />
        <Word>plus</Word>
        <NumberPart {...part('perGrade', 'More for each grade', 'w-16')} optional />
        <Word>a grade</Word>
      </>
    ),
    has: <SelectPart {...part('has', 'Entry', 'w-52')} options={entryOffers(editing, ...HELD_KINDS)} />,
    rolled: (
      <>
        <SelectPart
          {...part('rolled', 'Characteristic', 'w-52')}
          options={[
            ...named([...rules.characteristics, rules.values.get('appearance')!]),
            ...chosenOffers(editing, (from) => from === 'characteristics'),
          ]}
        />
        <Word>of</Word>
        <NumberPart {...part('atLeast', 'Least', 'w-20')} />
      </>
    ),
    class: <SelectPart {...part('class', 'Class', 'w-52')} options={entryOffers(editing, 'class')} />,
    masteryIn: (
      <>
        <SelectPart {...part('masteryIn', 'Ability', 'w-52')} options={abilityOffers(editing)} />
        <Word>one for each earlier purchase</Word>
      </>
    ),
    story: <TextPart {...part('story', 'What happened', 'min-w-48 flex-1')} placeholder="What the GM vouches for" />,
    not: <NeedParts way={[...way, 'not']} inner />,
    any: (
      <>
        {several.map((_, index) => (
          <Sentence key={index} name={`Alternative ${index + 1}`} way={[...way, 'any', index]}>
            <NeedParts way={[...way, 'any', index]} inner />
          </Sentence>
        ))}
        <AddButton onClick={() => write([...way, 'any', several.length], FIRST)}>Add an alternative</AddButton>
        {several.length < 2 && error && <p className="text-xs leading-7 text-bad">{error}</p>}
      </>
    ),
  };
  return (
    <>
      <Select
        label="Kind of requirement"
        hideLabel
        className="w-36"
        value={kind}
        onChange={({ target }) => write(way, NEEDS[target.value as Need].blank)}
        options={Object.entries(inner ? SINGLE : NEEDS).map(([value, { label }]) => ({ value, label }))}
      />
      {rest[kind]}
      <KeptParts way={way} keys={['sameItem']} />
    </>
  );
}

export function Requirements(): ReactElement {
  const { value: needs = [], set } = usePart<Requirement[]>(['requires']);
  return (
    <FormSection title="Requirements" note="All must hold before it can be taken.">
      {needs.map((_, index) => (
        <Sentence key={index} name={`Requirement ${index + 1}`} way={['requires', index]}>
          <NeedParts way={['requires', index]} />
        </Sentence>
      ))}
      <AddButton onClick={() => set([...needs, FIRST])}>Add a requirement</AddButton>
    </FormSection>
  );
}
