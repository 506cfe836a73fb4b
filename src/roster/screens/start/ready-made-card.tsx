import type { ReactElement } from 'react';
import { newInCampaign } from '#core/advice/new-in-campaign.ts';
import type { ReadyMade } from '#core/advice/ready-made.ts';
import { suggest } from '#core/advice/suggest/suggest.ts';
import type { Character } from '#core/character/schema.ts';
import { Emblem } from '#ui/emblem.tsx';
import { useBegin } from '#builder/screens/frame/use-begin.ts';
import { counted } from '#core/rules/format.ts';
import { dice } from '#documents/dice.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Icon } from '#ui/icon.tsx';
import { Notice } from '#ui/notice.tsx';
import { countProblems } from '#core/engine/severity.ts';
import { narrowName } from '#core/rules/lookups.ts';

const FIGURES = ['life-points', 'attack', 'defence'] as const;

export function ReadyMadeCard({ name, story, race, class: ownClass, character }: ReadyMade): ReactElement {
  const begin = useBegin();
  const rules = useRules();
  const { title, values, problems } = sheetOf(character, rules);
  const { errors } = countProblems(problems);
  // The campaign may give more levels, points or credits to spend.
  const forCampaign = (): Character => suggest(rules, newInCampaign(rules, character), {}, dice);
  return (
    <li className="panel group relative isolate flex flex-col gap-2.5 overflow-hidden bg-linear-to-br from-accent-soft/70 to-panel to-55% p-3.5 outline-offset-2 outline-accent transition-colors hover:border-accent has-focus-visible:outline-2">
      {ownClass.icon && (
        <Icon
          name={ownClass.icon}
          className="absolute -top-3 -right-3 -z-10 size-28 text-accent/7 transition-colors group-hover:text-accent/15"
        />
      )}
      <div className="flex items-center gap-3">
        <Emblem icon={race.icon} className="size-14" />
        <div className="min-w-0">
          <h3 className="font-display text-base/5 font-bold">
            {/* The button's ::after covers the card. */}
            <button
              type="button"
              className="text-left outline-none after:absolute after:inset-0"
              onClick={() => begin(rules, rules.campaign ? forCampaign() : character)}
            >
              {name}
            </button>
          </h3>
          <p className="mt-0.5 text-xs font-medium text-accent">{title}</p>
        </div>
      </div>
      <p className="flex-1 text-[0.8125rem] leading-snug text-muted">{story}</p>
      {errors > 0 && (
        <Notice tone="todo" compact>
          Needs {counted(errors, 'change')} for this campaign
        </Notice>
      )}
      <dl className="flex justify-between border-t pt-2.5 text-xs">
        {FIGURES.map((id) => (
          <div key={id} className="flex gap-1.5">
            <dt className="text-muted">{narrowName(rules, id)}</dt>
            <dd className="font-semibold">{values[id].total}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}
