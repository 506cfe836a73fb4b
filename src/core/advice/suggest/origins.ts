import { newPick } from '#core/character/edits.ts';
import type { Character, Pick } from '#core/character/schema.ts';
import { entriesOf } from '#core/rules/rules.ts';
import type { Concept } from '#core/rules/schema/concepts.ts';
import { edited } from '#core/advice/edit.ts';
import { conceptsFor } from './concepts.ts';
import { withFirstLegal } from './harmless.ts';
import { fromAnywhere, type Job, oneAtRandom } from './job.ts';
import { filledOptions } from './options.ts';

function originPick(job: Job, id: string): Pick {
  return newPick(id, 1, filledOptions(job, undefined, job.rules.entries.get(id)!));
}

export function suggestRace(job: Job, character: Character): Character {
  if (character.race) return character;
  const races = [...fromAnywhere(job.concept.races, job.dice), ...entriesOf(job.rules, 'race').map(({ id }) => id)];
  return withFirstLegal(
    job.rules,
    character,
    races.map((id) => (draft) => (draft.race = originPick(job, id))),
  );
}

/** The concept is recorded with its class, so that later suggestions keep to it. */
export function suggestClass(job: Job, character: Character): Character {
  if (character.class) return character;
  const take = (concept: Concept) => (draft: Character) => {
    draft.class = originPick({ ...job, concept }, concept.class);
    draft.concept ??= concept.id;
  };
  return withFirstLegal(job.rules, character, [job.concept, ...conceptsFor(job.rules)].map(take));
}

export function suggestName({ rules, dice }: Job, character: Character): Character {
  const names = rules.names.find(({ race }) => race === character.race?.id) ?? rules.names[0];
  if (character.name?.trim() || !names) return character;
  const name = `${oneAtRandom(names.first, dice)} ${oneAtRandom(names.last, dice)}`;
  return edited(character, (draft) => (draft.name = name));
}
