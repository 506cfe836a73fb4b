import { useEffect, useEffectEvent } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import type { Campaign, HouseRules } from '#core/rules/schema/campaign.ts';
import { houseRulesSchema } from '#systems/registry.ts';
import { changeCampaign } from './actions.ts';

export type RuleName = keyof typeof houseRulesSchema.shape;
/** A rule that is as in the book is `null`, since the form takes `undefined` to mean its default. */
export type CampaignValues = { name: string; about: string } & {
  [Name in RuleName]-?: NonNullable<HouseRules[Name]> | null;
};

function valuesOf({ name, about = '', rules }: Campaign): CampaignValues {
  const known = Object.keys(houseRulesSchema.shape).map((rule) => [rule, rules[rule] ?? null]);
  return { name, about, ...Object.fromEntries(known) } as CampaignValues;
}

/** One field at a time, so that another tab's change and a later release's rules stay. */
function write(draft: Campaign, field: string, values: CampaignValues): void {
  if (field === 'name') draft.name = values.name.trim() || draft.name;
  else if (field === 'about') draft.about = values.about;
  else if (values[field as RuleName] === null) delete draft.rules[field];
  else draft.rules[field] = values[field as RuleName];
}

/** A form that saves each change as it is made. */
export function useCampaignForm(campaign: Campaign): UseFormReturn<CampaignValues> {
  const form = useForm<CampaignValues>({ defaultValues: valuesOf(campaign), mode: 'onChange' });
  const save = useEffectEvent((field: string, values: CampaignValues) => {
    const now = structuredClone(values);
    changeCampaign(campaign, (draft) => write(draft, field, now));
  });
  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ name, type, values }) => name && type === 'change' && save(name, values),
      }),
    [form],
  );

  // Typing is ahead of storage, so what is stored is only taken up when another tab has the focus.
  useEffect(() => {
    if (!document.hasFocus()) form.reset(valuesOf(campaign));
  }, [form, campaign]);
  return form;
}
