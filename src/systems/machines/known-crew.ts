import { produce } from 'immer';
import { createStore } from 'zustand/vanilla';
import type { Character } from '#core/character/schema.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Fighter } from '#play/standing.ts';
import { type Machines, membersIn } from './crew.ts';

// A file holds its crew's figures only so that it can travel. Wherever the people are known, their own count (R161).

export interface KnownPerson {
  name: string;
  /** Of their latest sheet. */
  figures: Record<string, number>;
  /** As their own play sheet, or the party's last fight, left them. */
  fighter: Fighter;
}

/** By the id that a file names them by. */
export type KnownCrew = ReadonlyMap<string, KnownPerson>;

/** By the file's id, since the party that it draws on is its campaign's. */
export const knownCrews = createStore<Partial<Record<string, KnownCrew>>>(() => ({}));

/** The characters whom a file names as crew. */
export function crewIdsIn(file: Machines): string[] {
  return [...new Set(membersIn(file).flatMap(({ owner, from }) => (owner ? [] : (from ?? []))))];
}

const renewedWith = remembered((known: KnownCrew) =>
  remembered((file: Character) =>
    produce(file, (draft) => {
      for (const member of membersIn(draft)) {
        const person = !member.owner && known.get(member.from ?? '');
        if (!person) continue;
        member.name = person.name;
        Object.assign((member.figures ??= {}), person.figures);
      }
    }),
  ),
);

/** The file with the present figures of those of its crew who are known here. The same object, if they are in it. */
export function withPresentCrew(file: Character): Character {
  const known = knownCrews.getState()[file.id ?? ''];
  return known ? renewedWith(known)(file) : file;
}

/** Those people as they stand, for the file's play sheet. */
export function shipmatesOf(id: string, crews = knownCrews.getState()): Fighter['shipmates'] {
  return new Map([...(crews[id] ?? [])].map(([from, { fighter }]) => [from, fighter]));
}
