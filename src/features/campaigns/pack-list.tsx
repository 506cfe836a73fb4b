import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { FormSection } from '../../components/homebrew/layout.tsx';
import { counted } from '../../rules/format.ts';
import type { Campaign } from '../../rules/schema/campaign.ts';
import type { HomebrewPack } from '../../rules/schema/homebrew.ts';
import { useShelf } from '../../store/shelf.ts';
import { Switch } from '../../ui/switch.tsx';
import { toast } from '../../ui/toast.tsx';
import { changeCampaign } from './actions.ts';

export function PackList({ campaign }: { campaign: Campaign }): ReactElement {
  const installed = useShelf().packs;
  const included = campaign.packs ?? [];
  const onlyHere = included.filter(({ id }) => !installed.some((pack) => pack.id === id));

  function include(pack: HomebrewPack, isOn: boolean): void {
    changeCampaign(campaign, (draft) => {
      draft.packs = [...(draft.packs ?? []).filter(({ id }) => id !== pack.id), ...(isOn ? [pack] : [])];
    });
    // The campaign's copy was the only one.
    if (!isOn && onlyHere.includes(pack)) {
      toast(`Took out ${pack.name}.`, { action: { label: 'Undo', onClick: () => include(pack, true) } });
    }
  }
  return (
    <FormSection
      title="Homebrew"
      note="The packs that you switch on travel with the campaign, and are on offer to its players."
    >
      <ul className="empty:hidden">
        {[...installed, ...onlyHere].map((pack) => (
          <li key={pack.id} className="flex items-center justify-between gap-3">
            <Switch
              label={pack.name}
              className="min-w-0 wrap-anywhere"
              checked={included.some(({ id }) => id === pack.id)}
              onChange={(isOn) => include(pack, isOn)}
            />
            <span className="shrink-0 text-xs text-muted">{counted(pack.entries.length, 'entry', 'entries')}</span>
          </li>
        ))}
      </ul>
      <Link href="/homebrew" className="link">
        Make or import a pack
      </Link>
    </FormSection>
  );
}
