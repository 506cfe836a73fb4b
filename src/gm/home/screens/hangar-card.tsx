import { Plus } from 'lucide-react';
import type { ComponentType, ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { carriedCopy } from '#core/character/own-rules.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { oneLine } from '#core/rules/format.ts';
import { createCharacter } from '#documents/library.ts';
import { bookRules, portable } from '#documents/rules.ts';
import { useRoster } from '#documents/screens/use-roster.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { nameOf } from '#documents/summary-text.ts';
import { changeHome } from '#gm/home/documents.ts';
import { isInParty, rivalOf } from '#gm/review/reviews.ts';
import type { Desk } from '#gm/review/screens/use-desk.ts';
import { HANGAR, newHangar } from '#systems/machines/hangar-file.ts';
import type { Machine } from '#systems/machines/machine.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { Emblem } from '#ui/emblem.tsx';
import { reviewLink, stepLink } from '#ui/links.ts';
import { Select } from '#ui/select.tsx';
import { HomeCard, ROW, ROW_TITLE } from './home-card.tsx';
import { useCharacters } from './use-characters.ts';
import { useHome } from './use-home.ts';

function lineOf(machine: Machine): string {
  const pilot = machine.kind === 'ship' ? machine.pilot : machine.piloted?.name;
  return pilot ? `${machine.title}, piloted by ${oneLine(pilot)}` : machine.title;
}

interface MachinesProps {
  sheet: Sheet;
  href: string;
  from?: string;
  /** The id of the hangar, or of its review. */
  holder: string;
  /** What fights have done to one. */
  Damage: ComponentType<{ holder: string; uid: string }>;
}

function Machines({ sheet, href, from, holder, Damage }: MachinesProps): ReactElement[] {
  return sheet.machines.map((machine) => (
    <li key={machine.uid} className={`${ROW} items-start!`}>
      <Emblem icon={machine.icon} className="size-9" />
      <div className="min-w-0 grow">
        <Link href={href} className={ROW_TITLE}>
          {machine.name}
        </Link>
        <span className="block text-xs text-muted">{[lineOf(machine), from].filter(Boolean).join(' · ')}</span>
        <Damage holder={holder} uid={machine.uid} />
      </div>
    </li>
  ));
}

const ABSENT = {
  gone: 'The party’s hangar is no longer among your characters. Import it to have it back, or take another.',
  unreadable: 'The party’s hangar cannot be opened. Its card under Characters says why.',
};

/** The hangar that the GM keeps for the party, any that its players have sent for review, and their characters' own machines. */
export function HangarCard({
  desk: { campaign, cases },
  Damage,
}: { desk: Desk } & Pick<MachinesProps, 'Damage'>): ReactElement {
  const [, navigate] = useLocation();
  const id = useHome()?.hangar;
  const found = useCharacters(id === undefined ? [] : [id]).get(id ?? '');
  const hangar = typeof found === 'object' ? found : undefined;
  const sheet = hangar && sheetOf(hangar);
  const choices = (useRoster()?.entries ?? []).filter(({ standalone, fault }) => standalone === HANGAR.id && !fault);
  const sent = cases.filter((one) => one.sheet.standalone && !rivalOf(one, cases) && one.character.id !== id);
  const owners = cases.filter((one) => !one.sheet.standalone && one.sheet.machines.length > 0 && isInParty(one, cases));
  const choose = (chosen: string): boolean => changeHome(campaign, (draft) => (draft.hangar = chosen || undefined));

  function begin(): void {
    const blank = { ...newHangar('', bookRules.version), name: 'The party’s hangar' };
    const made = createCharacter(portable({ ...blank, ...(campaign && { campaign: carriedCopy(campaign) }) }));
    choose(made);
    navigate(stepLink(made, HANGAR.id));
  }
  function ifEmpty(): string | undefined {
    if (typeof found === 'string') return ABSENT[found];
    if (sheet?.machines.length === 0) return HANGAR.empty;
    if (id !== undefined || sent.length + owners.length > 0) return undefined;
    return 'Ships and robots that belong to everyone, with a crew from the party.';
  }
  return (
    <HomeCard
      title="Hangar"
      empty={ifEmpty()}
      actions={
        hangar ? (
          <Link href={stepLink(id, HANGAR.id)} className={buttonClass({ size: 'sm' })}>
            Open the hangar
          </Link>
        ) : (
          <Button size="sm" onClick={begin}>
            <Plus /> New hangar
          </Button>
        )
      }
    >
      <ul className="empty:hidden">
        {sheet && <Machines sheet={sheet} href={stepLink(id, 'sheet')} holder={id!} Damage={Damage} />}
        {sent.map((one) => (
          <Machines
            key={one.id}
            sheet={one.sheet}
            href={reviewLink(one.id)}
            from="Sent for review"
            holder={one.id}
            Damage={Damage}
          />
        ))}
        {owners.map((one) => (
          <Machines
            key={one.id}
            sheet={one.sheet}
            href={reviewLink(one.id)}
            from={`Belongs to ${one.name}`}
            holder={one.id}
            Damage={Damage}
          />
        ))}
      </ul>
      {choices.length > 0 && (
        <Select
          label="The party’s hangar"
          placeholder="None"
          value={hangar ? id : ''}
          options={choices.map((one) => ({
            value: one.id,
            label: [nameOf(one), one.campaignName ?? []].flat().join(', '),
          }))}
          onChange={({ target }) => choose(target.value)}
        />
      )}
    </HomeCard>
  );
}
