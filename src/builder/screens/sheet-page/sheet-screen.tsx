import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { CharacterBar } from '#builder/screens/frame/character-bar.tsx';
import { stepLink } from '#ui/links.ts';
import { SheetView } from '#sheet/screens/sheet-view.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import { useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { buttonClass } from '#ui/button.tsx';
import { SheetProblems } from './sheet-problems.tsx';

export function SheetScreen(): ReactElement {
  const character = useCharacter();
  const sheet = useSheet();

  usePageTitle(`Sheet · ${character.name || 'Unnamed'}`);

  return (
    <>
      <CharacterBar leadsTo="wizard" />
      <main className="mx-auto max-w-352 p-3 pb-8 sm:px-6 sm:pt-5">
        <SheetView
          character={character}
          sheet={sheet}
          action={
            <Link
              href={stepLink(character.id, 'play')}
              className={`${buttonClass({ variant: 'primary', size: 'sm' })} print:hidden`}
            >
              <Dices /> Play
            </Link>
          }
        >
          <SheetProblems problems={sheet.problems} />
        </SheetView>
      </main>
    </>
  );
}
