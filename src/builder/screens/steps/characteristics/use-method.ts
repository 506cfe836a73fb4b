import { useState } from 'react';
import { edited, type Recipe } from '#core/advice/edit.ts';
import type { Character } from '#core/character/schema.ts';
import { chooseMethod } from '#core/engine/generation-edits.ts';
import { generationPoints, isByHand, methodOf } from '#core/engine/generation.ts';
import { type Method, TYPED } from '#core/rules/campaign.ts';
import { useCharacter } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';

export interface MethodInView {
  own: Method;
  shown: Method;
  lookAt: (method: Method) => void;
  /** Takes up the method under which a value would now be set by hand. */
  byHand: Recipe;
  /** The character once it has done so. */
  inHand: Character;
}

/** Looking at a method changes nothing. It is taken up when it is used, and any change of the values ends the look. */
export function useMethod(): MethodInView {
  const rules = useRules();
  const character = useCharacter();
  const own = methodOf(rules, character);
  const [look, setLook] = useState<{ at: Method; from: Method; values: Character['characteristics'] }>();
  const isCurrent = look?.from === own && look.values === character.characteristics;
  if (look && !isCurrent) setLook(undefined);
  const shown = isCurrent ? look.at : own;

  // Dice are given up only by the button that says so.
  const isFree = isByHand(shown) && !character.generation?.rolls?.length;
  const used = isFree ? shown : generationPoints(rules, character) ? own : TYPED;
  const byHand: Recipe = (draft) => {
    if (used.id !== draft.generation?.method) chooseMethod(rules, draft, used.id);
  };
  return {
    own,
    shown,
    lookAt: (at) => setLook({ at, from: own, values: character.characteristics }),
    byHand,
    inHand: edited(character, byHand),
  };
}
