import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { FormSection } from '#gm/homebrew/screens/layout.tsx';
import { counted } from '#core/rules/format.ts';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import { changePack, offerPack } from '#gm/homebrew/packs.ts';
import { Button } from '#ui/button.tsx';
import { Switch } from '#ui/switch.tsx';
import { toast } from '#ui/toast.tsx';
import { useShelf } from '#documents/screens/use-rules.ts';

export function PackList({ campaign }: { campaign: Campaign }): ReactElement {
  const [, navigate] = useLocation();
  const installed = useShelf().packs;
  const included = campaign.packs ?? [];
  const onlyHere = included.filter(({ id }) => !installed.some((pack) => pack.id === id));

  function include(pack: HomebrewPack, isOn: boolean): void {
    offerPack(campaign, pack, isOn);
    // The campaign's copy was the only one.
    if (!isOn && onlyHere.includes(pack)) {
      toast(`Took out ${pack.name}.`, { undo: () => include(pack, true) });
    }
  }
  /** A pack that came inside the campaign is put under Homebrew, where packs are edited. */
  function edit(pack: HomebrewPack): void {
    if (changePack(pack)) navigate(`/homebrew/${pack.id}`);
  }
  return (
    <FormSection
      title="Homebrew"
      note="The packs that you switch on travel with the campaign, and are on offer to its players. If you switch one off, approved characters keep what they use of it."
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
            {onlyHere.includes(pack) && (
              <Button size="sm" className="ml-auto" aria-label={`Edit ${pack.name}`} onClick={() => edit(pack)}>
                <Pencil /> Edit
              </Button>
            )}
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
