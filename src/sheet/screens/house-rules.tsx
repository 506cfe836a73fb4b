import type { ReactElement } from 'react';
import { houseRulesOf } from '#core/engine/describe/house-rules.ts';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import { rulesWith } from '#documents/rules.ts';

/** What a campaign changes, in words. */
export function HouseRules({ campaign }: { campaign: Campaign }): ReactElement {
  const sentences = houseRulesOf(rulesWith(campaign), campaign);
  if (sentences.length === 0) return <p className="text-muted">No house rules: everything is as in the book.</p>;
  return (
    <ul aria-label="House rules" className="list-disc space-y-1 pl-4.5 wrap-break-word marker:text-accent">
      {sentences.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}
