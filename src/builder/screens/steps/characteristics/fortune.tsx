import { ArrowLeftRight, Dices } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { writeAt } from '#core/character/edits.ts';
import type { Character } from '#core/character/schema.ts';
import { Explained } from '#sheet/screens/explained.tsx';
import { placeOf } from '#ui/reveal.ts';
import { rollFortune } from '#core/engine/generation-edits.ts';
import { fortuneAttemptsOf } from '#core/engine/generation.ts';
import { generated, HIGHEST_GENERATED } from '#core/engine/values/generated.ts';
import { formatCredits } from '#core/rules/format.ts';
import { rowUpTo } from '#core/rules/lookups.ts';
import { dice } from '#documents/dice.ts';
import { edit, useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Button } from '#ui/button.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { ProblemsAt, useHasError } from '#builder/screens/kit/problems-at.tsx';
import { Section } from '#builder/screens/kit/section.tsx';

type Die = 'appearance' | 'wealthRoll';

function setDice(draft: Character, appearance: number, wealthRoll: number): void {
  Object.assign(draft, { appearance, wealthRoll });
}

/** Records the values that a draft shows. */
function keep(draft: Character): void {
  setDice(draft, generated(draft, 'appearance'), generated(draft, 'wealthRoll'));
}

function DieCard({ die, name, children }: { die: Die; name: string; children: ReactNode }): ReactElement {
  const value = generated(useCharacter(), die);
  function type(draft: Character, next: number): void {
    // A typed value is no longer the roll that was recorded.
    writeAt(draft, ['generation', 'fortune'], undefined);
    keep(draft);
    draft[die] = next;
  }
  return (
    <div className="panel space-y-2 p-3.5" {...placeOf([die])}>
      <div className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          <h3 className="font-semibold">{name}</h3>
          <p className="text-[0.8125rem] text-muted">{children}</p>
        </div>
        <Stepper
          label={`${name} die`}
          value={value}
          min={1}
          max={HIGHEST_GENERATED}
          typedMax={99}
          invalid={useHasError([die])}
          onChange={(next) => edit(`Set the ${name} die`, (draft) => type(draft, next), { merge: die })}
        />
      </div>
      <ProblemsAt path={[die]} />
    </div>
  );
}

/** The two dice that the player shares between Appearance and wealth. */
export function Fortune(): ReactElement {
  const rules = useRules();
  const character = useCharacter();
  const { values } = useSheet();
  const isSet = character.appearance !== undefined && character.wealthRoll !== undefined;
  const rolled = character.generation?.fortune;
  const attempts = fortuneAttemptsOf(character);
  const again = attempts > 1 ? ` ${attempts} pairs rolled; your GM can see this.` : '';
  const wealth = rowUpTo(rules.tables.wealth, generated(character, 'wealthRoll'));
  const swap = (draft: Character): void =>
    setDice(draft, generated(draft, 'wealthRoll'), generated(draft, 'appearance'));
  return (
    <Section
      title="Looks and money"
      note={
        rolled
          ? `You rolled ${rolled.join(' and ')}. Give either to either.${again}`
          : 'Roll two d10 and give one to each, or type yours in.'
      }
    >
      <div className="grid gap-2.5 @xl:grid-cols-2">
        <DieCard die="appearance" name="Appearance">
          <Explained value={values.appearance} /> out of {HIGHEST_GENERATED}
        </DieCard>
        <DieCard die="wealthRoll" name="Wealth">
          {wealth.name}, with {formatCredits(rules.campaign?.rules.startingCredits ?? wealth.credits)}
        </DieCard>
      </div>
      <div className="flex flex-wrap gap-2">
        <Button
          variant={isSet ? 'outline' : 'primary'}
          onClick={() => edit('Roll Appearance and wealth', (draft) => rollFortune(draft, dice))}
        >
          <Dices /> Roll Appearance and wealth
        </Button>
        {isSet ? (
          <Button onClick={() => edit('Swap Appearance and wealth', swap)}>
            <ArrowLeftRight /> Swap them
          </Button>
        ) : (
          <Button onClick={() => edit('Keep Appearance and wealth', keep)}>Keep these values</Button>
        )}
      </div>
    </Section>
  );
}
