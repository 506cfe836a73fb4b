import { useLocation } from 'wouter';
import { levelUp } from '#core/advice/level-up.ts';
import { currentCharacter, edit } from '#documents/screens/open-character.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { stepLink } from '#ui/links.ts';

/** Goes up a level, and opens what it gives. */
export function useLevelUp(): () => void {
  const [, navigate] = useLocation();
  const rules = useRules();
  return () => {
    const file = currentCharacter();
    const next = sheetOf(file).level + 1;
    edit(`Level up to ${next}`, (draft) => levelUp(rules, draft));
    navigate(stepLink(file.id, 'class', next));
  };
}
