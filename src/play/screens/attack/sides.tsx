import { type ReactElement, useState } from 'react';
import { type Attack, qualityWith } from '#play/attack/attack.ts';
import { warningsOf } from '#play/attack/firing.ts';
import { isArea } from '#play/attack/same-shot.ts';
import { canDefend } from '#play/life.ts';
import type { Fighter } from '#play/standing.ts';
import { factsOf, roundsLeft, statusOf } from '#play/weapons.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { useCentred } from '#ui/use-centred.ts';
import { Notice } from '#ui/notice.tsx';
import { Chip, ChipRow } from './chip.tsx';
import { areMates, type AttackForm, type Target } from './use-attack.ts';

function noteOn(fighter: Fighter, weapon: Weapon): string {
  const { stock } = statusOf(fighter, weapon);
  const left = weapon.clip ? roundsLeft(fighter, weapon, stock) : stock;
  return [factsOf(weapon, [])[0], left !== undefined && `${left} left`].filter(Boolean).join(' · ');
}

/** What they attack with, and what stands in the way of that. */
export function Weapons({ fighter, form }: { fighter: Fighter; form: AttackForm }): ReactElement {
  const { weapons } = fighter.sheet;
  const attack: Attack | undefined = form.volley[0]?.attack;
  const locked = form.sameShot?.isOn ? 'It is the same shot as before' : undefined;
  const row = useCentred(form.weapon.key);
  const gone = form.isWeaponGone ? ['The weapon that you chose is no longer carried. This is another.'] : [];
  return (
    <>
      <section
        ref={row}
        role="group"
        aria-label="Weapon"
        className="relative flex gap-1 max-sm:-mx-5 max-sm:overflow-x-auto max-sm:mask-x-from-[calc(100%-1.25rem)] max-sm:px-5 sm:flex-wrap"
      >
        {weapons.map((weapon) => (
          <Chip
            key={weapon.key}
            className="shrink-0 grow py-1"
            isOn={weapon === form.weapon}
            aria-current={weapon === form.weapon}
            locked={locked}
            note={noteOn(fighter, weapon)}
            onClick={() => form.chooseWeapon(weapon.key)}
          >
            {weapon.name}
          </Chip>
        ))}
      </section>
      {attack && qualityWith(attack, 'launches') && (
        <ChipRow label="Grenade" hint={!form.grenade && 'None loaded.'}>
          {weapons
            .filter(({ category }) => category === 'explosive')
            .map(({ key, name }) => (
              <Chip key={key} isOn={key === form.grenade?.key} locked={locked} onClick={() => form.load(key)}>
                {name}
              </Chip>
            ))}
        </ChipRow>
      )}
      {form.weapon.notes.length > 0 && (
        <p className="text-xs text-muted">{form.weapon.notes.map((note) => note.replace(/\.?$/, '.')).join(' ')}</p>
      )}
      {[...gone, ...(attack ? warningsOf(attack) : [])].map((warning) => (
        <Notice key={warning} tone="error" compact role="alert">
          {warning}
        </Notice>
      ))}
    </>
  );
}

/** More than this are a tap away. */
const MOST_SHOWN = 5;

interface TargetsProps {
  fighter: Fighter;
  targets: Target[];
  form: AttackForm;
}

/** Whom it is aimed at: one, or all whom an area catches. */
export function Targets({ fighter, targets, form }: TargetsProps): ReactElement {
  const [showsAll, showAll] = useState(false);
  const isWide = !!form.volley[0] && isArea(form.volley[0].attack);
  const isOn = ({ id }: Target): boolean => form.volley.some(({ plan }) => plan.target === id);
  // A blast can catch whoever set it off.
  const open = targets.filter((one) => isWide || one.fighter !== fighter || isOn(one));
  const firsts = open.filter((one, index) => !open.slice(0, index).some((other) => areMates(one, other)));
  const membersWith = (first: Target): Target[] => open.filter((one) => one === first || areMates(one, first));
  const shown = firsts.filter(
    (one, index) => showsAll || firsts.length <= MOST_SHOWN + 1 || index < MOST_SHOWN || membersWith(one).some(isOn),
  );
  const chipFor = (target: Target): ReactElement => (
    <Chip key={target.id} isOn={isOn(target)} note={target.note} onClick={() => form.tapTarget(target)}>
      {target.name}
    </Chip>
  );

  function groupChip(members: Target[]): ReactElement {
    const { id, name } = members[0]!.group!;
    const standing = members.filter(({ fighter: one }) => one && canDefend(one));
    return (
      <Chip
        key={id}
        isOn={members.some(isOn)}
        note={`${standing.length} of ${members.length} up`}
        onClick={() => form.tapGroup(standing.length > 0 ? standing : members)}
      >
        {name}
      </Chip>
    );
  }

  const several = form.volley.length > 1 ? ' Each has their own cover and odds, below.' : '';
  const hint =
    open.length === 0
      ? 'There is nobody else in this fight.'
      : isWide &&
        `Tap everyone whom it catches${open.some(({ group }) => group) ? ', or a group for all of it' : ''}.${several}`;
  return (
    <>
      <ChipRow label={isWide ? 'Targets' : 'Target'} hint={hint}>
        {shown.map((first) => (first.group ? groupChip(membersWith(first)) : chipFor(first)))}
        {shown.length < firsts.length && <Chip onClick={() => showAll(true)}>{firsts.length - shown.length} more</Chip>}
      </ChipRow>
      {shown.map(
        (first) =>
          first.group &&
          membersWith(first).some(isOn) && (
            <ChipRow key={first.group.id} label="Which">
              {membersWith(first)
                .toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
                .map(chipFor)}
            </ChipRow>
          ),
      )}
      {form.gone.map((name, index) => (
        <Notice key={index} tone="error" compact role="alert">
          <bdi>{name}</bdi> was removed in another tab.
        </Notice>
      ))}
    </>
  );
}
