import type { ReactElement } from 'react';
import { placeOf } from '../../../../components/reveal.ts';
import { useCharacter, useSheet } from '../../../../store/open-character.ts';
import { ProblemsAt } from '../../parts/problems-at.tsx';
import { Section } from '../../parts/section.tsx';
import { StepHeader } from '../../parts/step-header.tsx';
import { UnknownPicks } from '../../parts/unknown-picks.tsx';
import type { WizardStep } from '../../step.ts';
import { CharacteristicCard } from './characteristic-card.tsx';
import { Fortune } from './fortune.tsx';
import { methodOf, MethodPanel } from './method-panel.tsx';

function CharacteristicsScreen(): ReactElement {
  const { characteristics } = useSheet();
  const isBegun = useCharacter().characteristics !== undefined;
  return (
    <div className="space-y-3" {...placeOf(['characteristics'])}>
      <StepHeader title="Characteristics">
        Find your eight raw talents. Almost every other number leans on one of them.
      </StepHeader>
      <MethodPanel />
      <UnknownPicks listPath={['characteristics']} />
      <Section title="Your eight" note="The large figure counts race and everything else; under it is the modifier.">
        <div className="grid grid-cols-2 gap-2.5 @2xl:grid-cols-4">
          {characteristics.map((value) => (
            <CharacteristicCard key={value.id} value={value} />
          ))}
        </div>
      </Section>
      {isBegun && <ProblemsAt path={['characteristics']} boxed />}
      <Fortune />
    </div>
  );
}

export const characteristicsStep: WizardStep = {
  id: 'characteristics',
  name: 'Characteristics',
  icon: 'd10',
  suggests: 'characteristics',
  budgets: [],
  status(_, rules, character) {
    if (!character.characteristics) return 'Not rolled';
    const { id, name } = methodOf(rules, character);
    return id === character.generation?.method ? name : 'Typed in';
  },
  Screen: CharacteristicsScreen,
};
