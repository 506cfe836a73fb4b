import { type ReactElement, useRef, useState } from 'react';
import { RandomForm } from '#builder/screens/kit/random-form.tsx';
import { randomCharacter, type RandomWishes } from '#core/advice/random.ts';
import { carriedCopy, withOwnRules } from '#core/character/own-rules.ts';
import type { Character } from '#core/character/schema.ts';
import { dice } from '#documents/dice.ts';
import { loadModulesOf, portable, rulesWith } from '#documents/rules.ts';
import { useRoster } from '#documents/screens/use-roster.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { loadCharacter } from '#documents/storage/characters.ts';
import { aboutLine, nameOf } from '#documents/summary-text.ts';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import type { Recruit } from '#play/encounter/cast.ts';
import { Notice } from '#ui/notice.tsx';
import { type Offer, OfferList } from './offer-list.tsx';

/** A recruit, but for what the dialog says of them all. */
export type Newcomer = Omit<Recruit, 'side'>;

const MOST_ROLLED = 12;

/** One of the GM's own as it is now, with its rules. Nothing, if it is gone or cannot be read. */
export async function copyOfCharacter(id: string): Promise<Character | undefined> {
  const stored = await loadCharacter(id).catch(() => undefined);
  if (!stored || 'unreadable' in stored) return undefined;
  await loadModulesOf(stored.character);
  return portable(stored.character);
}

interface SourceProps {
  count: number;
  onAdd: (newcomers: Newcomer[]) => void;
}

export function OwnCharacters({ count, onAdd }: SourceProps): ReactElement {
  // Closing the dialog calls off those who were still on their way.
  const body = useRef<HTMLDivElement>(null);
  const [fault, setFault] = useState<string>();
  async function copy(id: string): Promise<void> {
    const character = await copyOfCharacter(id);
    if (!character) setFault('That character cannot be read, so nobody was added.');
    else if (body.current) onAdd([{ name: nameOf(character), from: id, character, count }]);
  }
  const offers = (useRoster()?.entries ?? [])
    .filter((one) => !one.fault && one.level !== undefined)
    .map((one): Offer => ({ id: one.id, name: nameOf(one), about: aboutLine(one), add: () => void copy(one.id) }));
  return (
    <div ref={body} className="space-y-3">
      {fault && <Notice tone="error">{fault}</Notice>}
      <OfferList label="Your characters" offers={offers} ifEmpty="You have built no characters in this browser." />
    </div>
  );
}

export function RandomCharacters({ count, onAdd }: SourceProps): ReactElement {
  const { campaign } = useDeskCampaign();
  // They may be of any level, whatever the players start at.
  const rules = rulesWith(campaign && { ...campaign, rules: { ...campaign.rules, startingLevel: undefined } });
  const body = useRef<HTMLDivElement>(null);

  async function roll(wishes: RandomWishes): Promise<void> {
    const newcomers = [];
    while (body.current && newcomers.length < Math.min(count, MOST_ROLLED)) {
      // A high level takes a moment, so the page gets a turn between them.
      await new Promise((resolve) => void setTimeout(resolve));
      const rolled = {
        ...randomCharacter(rules, wishes, dice),
        campaign: rules.campaign && carriedCopy(rules.campaign),
      };
      const character = withOwnRules(rules, rolled);
      newcomers.push({ name: sheetOf(character, rules).title, character });
    }
    if (body.current) onAdd(newcomers);
  }

  return (
    <div ref={body} className="space-y-3">
      <p className="text-muted">
        Each is a different hero, as strong and as well armed as a player’s. Up to {MOST_ROLLED} are rolled at a time.
      </p>
      <RandomForm
        rules={rules}
        level={campaign?.rules.startingLevel}
        action="Roll and add"
        onRoll={roll}
        className="grid grid-cols-2 items-end gap-3 lg:grid-cols-5"
        buttonClassName="max-lg:col-span-full"
      />
    </div>
  );
}
