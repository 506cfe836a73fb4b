import { type ReactElement, useEffect, useRef, useState } from 'react';
import { setAt, typeAt } from '#builder/screens/kit/preview/pointing.ts';
import { readAt, writeAt } from '#core/character/edits.ts';
import { LIMITS } from '#core/character/limits.ts';
import type { Character, Path } from '#core/character/schema.ts';
import { formatNumber } from '#core/rules/format.ts';
import { valueName } from '#core/rules/lookups.ts';
import { editThing, useCharacter } from '#documents/screens/open-character.ts';
import { useRoster } from '#documents/screens/use-roster.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { nameOf } from '#documents/summary-text.ts';
import { onDocumentsChange } from '#documents/storage/changes.ts';
import type { Shipmate } from '#gm/home/crew.ts';
import { CREW_FIGURES, usualFigure } from '#systems/machines/crew.ts';
import { isHangar } from '#systems/machines/hangar-file.ts';
import type { CrewMember } from '#systems/machines/schema/crew.ts';
import { NumberField } from '#ui/number-field.tsx';
import { placeOf } from '#ui/reveal.ts';
import { Select } from '#ui/select.tsx';
import { TextField } from '#ui/text-field.tsx';
import { toast } from '#ui/toast.tsx';

interface CrewPickerProps {
  /** "Pilot", "Gunner of the HMG". */
  label: string;
  /** Where the crew member is in the file. */
  path: Path;
  place: keyof typeof CREW_FIGURES;
  /** Who does it if nobody is chosen. */
  ifEmpty?: string;
}

/** The GM's desk is no part of the wizard, so it is fetched once a crew is on screen. */
function useParty({ id, campaign }: Character): Shipmate[] {
  const [party, setParty] = useState<Shipmate[]>([]);
  useEffect(() => {
    const read = (): void =>
      void import('#gm/home/crew.ts').then(({ partyFor }) => partyFor({ id, campaign })).then(setParty, reportError);
    read();
    return onDocumentsChange(read, ['review']);
  }, [id, campaign]);
  return party;
}

/** The owner, one of the party, another character, or someone typed in. */
export function CrewPicker({ label, path, place, ifEmpty = 'Nobody' }: CrewPickerProps): ReactElement {
  const figures = CREW_FIGURES[place];
  const rules = useRules();
  const character = useCharacter();
  const member = readAt<CrewMember>(character, path);
  const roster = useRoster()?.entries ?? [];
  const party = useParty(character).map((one) => ({ ...one, group: 'The party' }));
  const own = roster
    .filter(({ id, level, fault }) => level !== undefined && !fault && !party.some((one) => one.id === id))
    .map(({ id, name }) => ({
      id,
      ids: [id],
      name: nameOf({ name }),
      group: 'Your characters',
    }));
  const others = [...party, ...own].filter(({ id }) => id !== character.id);
  const source =
    others.find(({ id }) => id === member?.from) ?? others.find(({ ids }) => ids.includes(member?.from ?? ''));
  const change = `Change the ${label.toLowerCase()}`;
  const set = (chosen: CrewMember | undefined): void => setAt(change, path, chosen);

  async function take(id: string): Promise<void> {
    const person = await import('#systems/machines/find-crew.ts')
      .then(({ findPerson }) => findPerson(character, id))
      .catch(() => undefined);
    if (!person) return toast('That character cannot be opened.');
    const copied = { name: person.name, from: id, figures: person.figures };
    // Its machine or mount may have moved during the wait.
    const uid = readAt<string>(character, path.with(-1, 'uid'));
    editThing(uid, change, (draft, at) => writeAt(draft, [...at, ...path.slice(-1)], copied));
  }
  // Going through the list must not cost the figures that were typed in.
  const typed = useRef<CrewMember>(undefined);
  function choose(value: string): void {
    if (member && !member.owner && !source) typed.current = member;
    const chosen = others.find(({ id }) => `/${id}` === value);
    if (chosen) void take(chosen.id);
    else if (value === 'typed') set(typed.current ?? { name: member?.name ?? label, figures: member?.figures });
    else set(value === 'owner' ? { owner: true } : undefined);
  }

  const isOwner = member?.owner && !isHangar(character);
  const isOther = member && !member.owner;
  return (
    <div role="group" aria-label={label} className="flex flex-wrap items-end gap-2" {...placeOf(path)}>
      <Select
        label={label}
        placeholder={ifEmpty}
        className="w-52 max-sm:w-full"
        value={isOwner ? 'owner' : source ? `/${source.id}` : isOther ? 'typed' : ''}
        options={[
          ...(isHangar(character) ? [] : [{ value: 'owner', label: `${nameOf(character)} (owner)` }]),
          { value: 'typed', label: 'Someone else, typed in' },
          ...others.map(({ id, name, group }) => ({ value: `/${id}`, label: name, group })),
        ]}
        onChange={({ target }) => choose(target.value)}
      />
      {isOther && !source && (
        <TextField
          label="Name"
          className="w-36"
          maxLength={LIMITS.lineLength}
          value={member.name ?? ''}
          onChange={({ target }) => set({ ...member, name: target.value })}
        />
      )}
      {isOther &&
        !source &&
        figures.map((id) => (
          <NumberField
            key={id}
            label={valueName(rules, id)}
            className="min-w-20 flex-1 basis-20 sm:max-w-40"
            allowNegative
            max={LIMITS.number}
            placeholder={String(usualFigure(rules, id))}
            value={member.figures?.[id]}
            onChange={(total) => typeAt(change, [...path, 'figures', id], total)}
          />
        ))}
      {isOther && source && (
        <p className="min-w-0 flex-1 basis-64 text-xs text-muted">
          <b className="block font-medium text-ink">Their present figures, which follow their sheet</b>
          {figures.map((id) => `${valueName(rules, id)} ${formatNumber(member.figures?.[id] ?? 0)}`).join(' · ')}
        </p>
      )}
      {isOther && !source && member.from && roster.length > 0 && (
        <p className="basis-full text-xs text-muted">
          This character is not in this browser, so the figures that came with the file are used.
        </p>
      )}
    </div>
  );
}
