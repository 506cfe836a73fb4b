import { findMethod } from '#core/rules/campaign.ts';
import type { ReactElement } from 'react';
import { Explained } from '#sheet/screens/explained.tsx';
import { placeOf } from '#ui/reveal.ts';
import { generationCost, generationPoints, lowestGenerated, rolledValues } from '#core/engine/generation.ts';
import { setCharacteristic, swapCharacteristics } from '#core/engine/generation-edits.ts';
import type { Characteristic } from '#core/engine/sheet.ts';
import { generated, HIGHEST_GENERATED } from '#core/engine/values/generated.ts';
import { signed } from '#core/rules/format.ts';
import { edit, useCharacter } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Select } from '#ui/select.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { ProblemsAt, useHasError } from '#builder/screens/kit/problems-at.tsx';
import { useLimitNotice } from '#ui/use-limit-notice.tsx';
import type { MethodInView } from './use-method.ts';

/** Rolled values are placed by trading with the characteristic that has the one wanted. */
function RolledValue({ id, name }: Characteristic): ReactElement {
  const rules = useRules();
  const character = useCharacter();
  const options = rules.characteristics
    .map((other) => ({ other, value: generated(character, other.id) }))
    .toSorted((a, b) => b.value - a.value)
    .map(({ other, value }) => ({
      value: other.id,
      label: other.id === id ? `Rolled ${value}` : `${value}, swap with ${other.abbreviation}`,
    }));
  return (
    <Select
      label={`Roll for ${name}`}
      hideLabel
      value={id}
      options={options}
      disabled={findMethod(rules, character.generation?.method).each?.inOrder}
      onChange={({ target }) => edit(`Place ${name}`, (draft) => swapCharacteristics(draft, id, target.value))}
    />
  );
}

interface CardProps extends Pick<MethodInView, 'byHand' | 'inHand'> {
  value: Characteristic;
}

function SetValue({ value: { id, name }, byHand, inHand }: CardProps): ReactElement {
  const rules = useRules();
  const character = useCharacter();
  const { onLimit, notice } = useLimitNotice();
  const method = inHand.generation?.method;
  const value = generated(character, id);
  const points = generationPoints(rules, inHand);
  const nextCosts = generationCost(rules, method, value + 1) - generationCost(rules, method, value);
  const isShort = points !== undefined && value < HIGHEST_GENERATED && nextCosts > points.left;

  function onChange(next: number): void {
    edit(
      `Set ${name}`,
      (draft) => {
        byHand(draft);
        setCharacteristic(rules, draft, id, next);
      },
      { merge: id },
    );
  }
  return (
    <>
      <Stepper
        label={`Generated ${name}`}
        value={value}
        min={lowestGenerated(rules, method)}
        max={isShort ? value : HIGHEST_GENERATED}
        minReason={`The least is ${lowestGenerated(rules, method)}.`}
        maxReason={isShort ? 'Too few points are left.' : `Nothing is generated above ${HIGHEST_GENERATED}.`}
        typedMax={99}
        invalid={useHasError(['characteristics', id])}
        onLimit={onLimit}
        onChange={onChange}
        className="self-center"
      />
      {notice}
    </>
  );
}

export function CharacteristicCard(props: CardProps): ReactElement {
  const { value } = props;
  const rules = useRules();
  const { generation } = useCharacter();
  const path = ['characteristics', value.id];
  return (
    <div className="panel flex flex-col gap-2 p-3" {...placeOf(path)}>
      <div className="flex items-start justify-between gap-1">
        <h3 className="min-w-0 leading-tight">
          <span className="eyebrow block text-accent">{value.abbreviation}</span>
          <span className="font-semibold">{value.name}</span>
        </h3>
        <p className="text-right">
          <span className="block font-display text-3xl/7 font-semibold">
            <Explained value={value} />
          </span>
          <span className="text-xs text-muted" title="Modifier">
            <span className="sr-only">Modifier </span>
            {signed(value.modifier)}
          </span>
        </p>
      </div>
      <p className="flex-1 text-xs leading-snug text-muted">{rules.values.get(value.id)?.summary}</p>
      {rolledValues(rules, generation) ? <RolledValue {...value} /> : <SetValue {...props} />}
      <ProblemsAt path={path} />
    </div>
  );
}
