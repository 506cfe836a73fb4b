import { type ReactElement, useMemo, useState } from 'react';
import type { Edit } from '#core/advice/edit.ts';
import { readAt, writeAt } from '#core/character/edits.ts';
import type { Path, Pick } from '#core/character/schema.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { placeOf } from '#ui/reveal.ts';
import { Term } from '#sheet/screens/term.tsx';
import { describeOffer } from '#core/engine/describe/effects.ts';
import { banFaults } from '#core/engine/house-rules.ts';
import { classChangeOffers } from '#core/engine/offers.ts';
import { counted } from '#core/rules/format.ts';
import { entriesOf, findEntry, type Rules } from '#core/rules/rules.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { useEdit, useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Button } from '#ui/button.tsx';
import { type Choice, ChoiceCards } from '#builder/screens/kit/choice-cards.tsx';
import { Comparison, type View, ViewSwitch } from '#builder/screens/kit/comparison.tsx';
import { EffectList } from '#builder/screens/kit/effect-list.tsx';
import { PickOptions } from '#builder/screens/kit/pick-options.tsx';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { skillsText } from '#builder/screens/kit/profile-text.ts';
import { StepHeader } from '#builder/screens/kit/step-header.tsx';
import type { WizardStep } from '#builder/screens/kit/step.ts';
import { useViewedLevel } from '#builder/screens/kit/viewed-level.ts';
import { ClassFigures, comparisonsOf, gainText } from './class-figures.tsx';
import { LevelGains } from './level-gains.tsx';
import { profileOf } from '#core/engine/describe/profile.ts';

type Class = EntryOf<'class'>;

function chosenFields({ options = {} }: EntryOf<'class'>): string {
  const option = Object.values(options).find(({ from }) => from === 'fields');
  return option ? `${counted(option.count ?? 1, 'whole field')} of your choice` : 'None';
}

function choiceOf(rules: Rules, entry: Class): Omit<Choice, 'option'> & { entry: Class } {
  const archetypes = rules.tables.archetypes.filter(({ id }) => entry.archetypes.includes(id));
  const gains = { 'life-points': 'life', attack: 'Attack', defence: 'Defence', 'tech-points': 'TP' };
  const perLevel = Object.entries(gains)
    .filter(([id]) => (profileOf(rules, entry).perLevel.get(id) ?? 0) > 0)
    .map(([id, name]) => `${gainText(rules, entry, id)}\u00A0${name}`);
  return {
    entry,
    tagline: archetypes.map(({ name }) => name).join(' · '),
    facts: [
      ['Per level', perLevel.join(', ')],
      ['Skills', skillsText(rules, entry) || chosenFields(entry)],
    ],
  };
}

/** `path` is the pick that took the class; none if this level only carries it on. */
function ClassDetails({ entry, path }: { entry: Class; path?: Path }): ReactElement {
  const rules = useRules();
  const sheet = useSheet();
  const character = useCharacter();
  const special = entry.effects?.filter(
    (effect) => effect.on === 'cost' || ('to' in effect && String(effect.to).startsWith('chosen:')),
  );
  return (
    <section
      aria-label={`As ${entry.name}`}
      className="panel space-y-3 border-accent/50 p-4"
      {...(path && placeOf(path))}
    >
      <h3 className="eyebrow text-accent">
        {entry.name}: what you gain <Citation page={entry.page} rulings={entry.rulings} />
      </h3>
      {path && <PickOptions entry={entry} path={path} />}
      {path && <ProblemsAt path={path} />}
      {path && <EffectList effects={describeOffer(rules, sheet, entry, readAt<Pick>(character, path), special)} />}
      <ClassFigures entry={entry} />
    </section>
  );
}

function ClassScreen(): ReactElement {
  const edit = useEdit();
  const rules = useRules();
  const character = useCharacter();
  const sheet = useSheet();
  const { index, level, choices: levelChoices } = useViewedLevel();
  const [view, setView] = useState<View>('cards');
  const changes = useMemo(() => classChangeOffers(rules, character, sheet, index), [rules, character, sheet, index]);
  const from = index > 0 ? changes.from : undefined;
  const path = from ? ['levels', index, 'class'] : ['class'];
  const pick = readAt<Pick>(character, path);
  const chosen = findEntry(rules, pick?.id ?? from?.id, 'class');

  const ownFirst = entriesOf(rules, 'class').toSorted((a, b) => Number(b === from) - Number(a === from));
  const choices = ownFirst.map((entry) => {
    const option: Edit =
      entry === from
        ? { label: `Stay ${entry.name}`, recipe: (draft) => writeAt(draft, path, undefined) }
        : { label: `Choose ${entry.name}`, recipe: (draft) => writeAt(draft, [...path, 'id'], entry.id) };
    const choice = { ...choiceOf(rules, entry), option };
    if (!from) return { ...choice, locks: banFaults(rules, entry) };
    const { cost, locks } = changes.offer(entry.id);
    const goal = { kind: 'class', path, pick: { id: entry.id } } as const;
    return { ...choice, locks, goal, tagline: entry === from ? 'Your class so far' : `Change for ${cost} DP` };
  });
  const details = chosen && chosen !== from && <ClassDetails entry={chosen} path={pick && path} />;
  const stray = ['levels', index, 'class'];

  return (
    <>
      <StepHeader title="Class" actions={<ViewSwitch view={view} onChange={setView} />}>
        {from
          ? `Stay as you are at level ${level}, or change class for `
          : 'Choose your calling. It sets what each level gives you, and what things cost in '}
        <Term id="development-points">development points (DP)</Term>.
      </StepHeader>
      {from && <LevelGains />}
      {pick && !chosen && <ProblemsAt path={path} boxed />}
      {!from && levelChoices.class && (
        <div className="space-y-2" {...placeOf(stray)}>
          <ProblemsAt path={stray} boxed />
          <Button onClick={() => edit('Remove the change of class', (draft) => writeAt(draft, stray, undefined))}>
            Remove this level’s change of class
          </Button>
        </div>
      )}
      {view === 'cards' ? (
        <ChoiceCards choices={choices} chosen={chosen?.id} details={details} />
      ) : (
        <>
          {comparisonsOf(rules).map((table) => (
            <Comparison key={table.caption} {...table} choices={choices} chosen={chosen?.id} />
          ))}
          {details}
        </>
      )}
    </>
  );
}

export const classStep: WizardStep = {
  id: 'class',
  name: 'Class',
  icon: 'space-suit',
  byLevel: true,
  suggests: 'class',
  budgets: [],
  status: (sheet) => sheet.class?.name ?? 'Not chosen',
  levelStatus: ({ choices, className }) => (choices.class ? undefined : `Still ${className ?? 'to choose'}`),
  Screen: ClassScreen,
};
