import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useCharacter } from '#documents/screens/open-character.ts';
import { buttonClass } from '#ui/button.tsx';
import { stepLink } from '#ui/links.ts';

/** For the top bar of an open character. */
export function SheetLink(): ReactElement {
  return (
    <Link href={stepLink(useCharacter().id, 'sheet')} className={`${buttonClass()} max-sm:px-2.5`}>
      <ScrollText />
      <span className="max-sm:sr-only">Sheet</span>
    </Link>
  );
}
