import { useLocation } from 'wouter';
import { isHangar } from '#core/character/create.ts';
import type { Character } from '#core/character/schema.ts';
import type { Rules } from '#core/rules/rules.ts';
import { blankCharacter, createCharacter, portable } from '#documents/library.ts';
import { stepLink } from '#ui/links.ts';

/** Stores a finished character and opens its sheet. Without one, opens the first step of a blank one under `rules`. */
export function useBegin(): (rules: Rules, finished?: Character) => void {
  const [, navigate] = useLocation();
  return (rules, finished) => {
    const character = portable(finished ?? blankCharacter(rules));
    const id = createCharacter(character);
    if (isHangar(character)) return navigate(stepLink(id, 'hangar'));
    const firstLevel = character.levels!.length > 1 ? 1 : undefined;
    navigate(finished ? stepLink(id, 'sheet') : stepLink(id, 'race', firstLevel));
  };
}
