import type { ReactElement } from 'react';
import type { LiveFighter } from '#play/live-fighter.ts';
import { choicesIn } from '#systems/technomancy/stored.ts';
import { formsOf, heldBy, studentOf, userOf } from '#systems/technomancy/techniques/held.ts';
import { AttackCard } from './attack-card.tsx';
import { HackingCard } from './hacking-card.tsx';
import { RepairCard } from './repair-card.tsx';
import { WarfareCard } from './warfare-card.tsx';

const CONSOLES = { hacking: HackingCard, warfare: WarfareCard, repair: RepairCard };

export function TechniquesInPlay({ fighter }: { fighter: LiveFighter }): ReactElement {
  const { rules, sheet } = fighter;
  const choices = choicesIn(sheet);
  const user = userOf(studentOf(rules, choices, sheet));
  const all = heldBy(rules, choices).map((held) => ({ fighter, choices, held, forms: formsOf(held, user) }));
  return (
    <>
      {all.map((one) => one.held.technique.weapon && <AttackCard key={one.held.technique.id} {...one} />)}
      {all.map((one) => {
        const { id, console } = one.held.technique;
        const Console = console && CONSOLES[console];
        return Console && <Console key={id} {...one} />;
      })}
    </>
  );
}
