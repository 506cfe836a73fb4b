import type { ReactElement } from 'react';
import { FormProvider } from 'react-hook-form';
import { FormSection } from '#gm/homebrew/screens/layout.tsx';
import { HouseRules } from '#sheet/screens/house-rules.tsx';
import { permitsSplice } from '#systems/genetics/splices.ts';
import { formatCredits, formatNumber } from '#core/rules/format.ts';
import { entriesOf } from '#core/rules/rules.ts';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import { prose } from '#core/rules/schema/homebrew.ts';
import { bookRules } from '#documents/rules.ts';
import { TextArea } from '#ui/text-area.tsx';
import { TextField } from '#ui/text-field.tsx';
import { LONGEST_NAME } from './actions.ts';
import { BanList } from './ban-list.tsx';
import { PackList } from './pack-list.tsx';
import { ChoiceRule, MethodsRule, ModulesRule, NumberRule, SwitchRule } from './rule-fields.tsx';
import { useCampaignForm } from './use-campaign-form.ts';

const { settings, tables } = bookRules;
const WEALTH = `${formatNumber(tables.wealth[0]!.credits)} to ${formatCredits(tables.wealth.at(-1)!.credits)}`;
const SPLICED_COST = entriesOf(bookRules, 'advantage').find(permitsSplice)!.cost;
const COMMUNITIES = tables.communities.map(({ id, name, largestPurchase }) => ({
  value: id,
  label: `${formatCredits(largestPurchase)}: ${name}`,
}));
const EDITIONS = [{ value: 'core-exxet', label: 'Core Exxet' }];
const NUMBERS = 'grid grid-cols-2 gap-x-4 gap-y-3 @2xl:grid-cols-4';

export function CampaignForm({ campaign }: { campaign: Campaign }): ReactElement {
  const form = useCampaignForm(campaign);
  const { register, formState } = form;
  return (
    <FormProvider {...form}>
      <div className="grid grid-cols-1 items-start gap-4 @4xl:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="@container space-y-4">
          <FormSection
            title="The campaign"
            note="Every change is saved as you make it. What you leave empty is as in the book."
          >
            <TextField
              label="Name"
              maxLength={LONGEST_NAME}
              error={formState.errors.name?.message}
              {...register('name', { validate: (name) => !!name.trim() || 'A campaign needs a name.' })}
            />
            <TextArea
              label="What your players should know"
              rows={3}
              maxLength={prose.maxLength!}
              {...register('about')}
            />
          </FormSection>
          <FormSection title="Starting out">
            <div className={NUMBERS}>
              <NumberRule name="startingLevel" label="Starting level" book="1" />
              <NumberRule name="startingCredits" label="Starting credits" book={WEALTH} />
              <NumberRule name="creationPoints" label="Creation points" book={`${settings.creationPoints}`} />
              <NumberRule name="pointBuyBudget" label="Point-buy budget" book={`${settings.pointBuyBudget}`} />
            </div>
            <MethodsRule />
          </FormSection>
          <FormSection title="Limits and prices">
            <div className={NUMBERS}>
              <NumberRule
                isShare
                name="quarterMaximum"
                label="Quarter maximum, %"
                book={`${settings.quarterMaximum * 100}% of DP`}
              />
              <NumberRule
                isShare
                name="secondaryMinimum"
                label="Secondary minimum, %"
                book={`${settings.secondaryMinimum * 100}% of DP`}
              />
              <NumberRule name="splicedCost" label="Spliced, in CP" book={String(SPLICED_COST)} />
              <NumberRule name="spliceCost" label="A splice, in gene points" book="free" />
            </div>
          </FormSection>
          <FormSection title="Gear and combat">
            <div className="grid grid-cols-1 gap-x-4 gap-y-3 @lg:grid-cols-2">
              <ChoiceRule
                name="community"
                label="Largest purchase"
                book="left to the GM (p. 40)"
                options={COMMUNITIES}
              />
              <ChoiceRule name="damageTable" label="Damage table" book="first edition" options={EDITIONS} />
              <SwitchRule name="freeWeaponClass" label="The first weapon class is free" book="each costs DP" />
              <SwitchRule name="naturalArmourStacks" label="Natural armour adds to a suit" book="the higher applies" />
            </div>
          </FormSection>
          <FormSection
            title="Optional modules"
            note="Rules from other games, joined to Beyond Science by a house rule of ours."
          >
            <ModulesRule />
          </FormSection>
          <BanList campaign={campaign} />
          <PackList campaign={campaign} />
        </div>
        <aside aria-label="What players see" className="panel space-y-2 p-4 @4xl:sticky @4xl:top-18">
          <h2 className="eyebrow text-accent">What players see</h2>
          <HouseRules campaign={campaign} />
        </aside>
      </div>
    </FormProvider>
  );
}
