import { Printer, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { CampaignChoice } from '#gm/screens/campaign-choice.tsx';
import { DeskFrame } from '#gm/screens/desk-frame.tsx';
import { DeskHeading, EmptyTab } from '#gm/screens/desk-parts.tsx';
import { rulesName } from '#documents/summary-text.ts';
import { counted } from '#core/rules/format.ts';
import { isInParty, rivalOf } from '#gm/review/reviews.ts';
import { Button } from '#ui/button.tsx';
import { Switch } from '#ui/switch.tsx';
import { change } from './actions.ts';
import { PartyCombat } from './party-combat.tsx';
import { PartySkills } from './party-skills.tsx';
import { useDesk } from './use-desk.ts';
import '#sheet/screens/print.css';

export function PartyScreen(): ReactElement {
  const desk = useDesk();
  const people = desk.cases.filter((one) => !one.sheet.standalone && !rivalOf(one, desk.cases));
  const party = people.filter((one) => isInParty(one, desk.cases));
  return (
    <DeskFrame tab="party">
      <div className="printed-sheet @container space-y-3">
        <DeskHeading
          title="Party"
          about={
            people.length > 0
              ? `${counted(party.length, 'character')}, under ${rulesName(desk.campaign)}.`
              : 'Your players’ characters, side by side.'
          }
        >
          <CampaignChoice />
          <Button disabled={party.length === 0} onClick={() => print()}>
            <Printer /> Print
          </Button>
        </DeskHeading>
        <div
          role="group"
          aria-label="Who is in the party"
          className="flex flex-wrap gap-x-5 wrap-anywhere empty:hidden print:hidden"
        >
          {people.map((one) => (
            <Switch
              key={one.id}
              label={one.name}
              checked={!one.review.outOfParty}
              onChange={(isIn) => change(one, (draft) => (draft.outOfParty = !isIn))}
            />
          ))}
        </div>
        {party.length === 0 ? (
          <EmptyTab Glyph={Users} title="Nobody is in the party yet">
            The party is drawn from the characters under{' '}
            <Link href="/review" className="link">
              Review
            </Link>
            . {people.length === 0 ? 'Add your players’ characters there.' : 'Switch on those who are in it.'}
          </EmptyTab>
        ) : (
          <>
            <h2 className="sr-only">Side by side</h2>
            <PartyCombat party={party} />
            <PartySkills party={party} />
          </>
        )}
      </div>
    </DeskFrame>
  );
}
