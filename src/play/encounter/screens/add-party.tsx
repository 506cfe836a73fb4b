import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Encounter } from '#play/encounter/encounter.ts';
import { carriedCopy, withOwnRules } from '#core/character/own-rules.ts';
import { nameOf } from '#documents/summary-text.ts';
import { rulesWith } from '#documents/rules.ts';
import { modulesFor } from '#systems/registry.ts';
import { Button } from '#ui/button.tsx';
import { toast } from '#ui/toast.tsx';
import { isMissing, type Recruit } from '#play/encounter/cast.ts';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import { useParty } from '#gm/review/screens/use-party.ts';

interface AddPartyProps {
  encounter: Encounter;
  onRecruit: (recruits: Recruit[]) => void;
}

/** Adds those of the party who are not in the fight yet, under the desk's rules and not their files'. */
export function AddParty({ encounter, onRecruit }: AddPartyProps): ReactElement {
  const { campaign } = useDeskCampaign();
  const party = useParty();

  function add(): void {
    const missing = party.filter(({ id }) => isMissing(encounter, { side: 'party', from: id }));
    if (party.length === 0) toast('The party is empty. Add your players’ characters under Review first.');
    else if (missing.length === 0) toast('The whole party is here already.');
    onRecruit(
      missing.map(({ id, review: { latest }, homebrew }) => {
        // Without a campaign on the desk, the modules that the file's own campaign had on stay on.
        const on = modulesFor(latest.character, campaign).map(
          (id) => [id, { ...latest.character.modules?.[id], on: true }] as const,
        );
        const modules = Object.fromEntries(on);
        const copy = { ...latest.character, campaign: campaign && carriedCopy(campaign), homebrew, modules };
        const character = withOwnRules(rulesWith(campaign, homebrew), copy);
        return { name: nameOf(character), side: 'party', from: id, character };
      }),
    );
  }

  return (
    <Button onClick={add}>
      <Users /> Add the party
    </Button>
  );
}
