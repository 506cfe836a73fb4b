import { type ReactElement, type ReactNode, type RefObject, useEffect, useRef, useState } from 'react';
import { classes } from '#ui/classes.ts';
import { useCentred } from '#ui/use-centred.ts';

/** A section is being read once its top has passed this line, a little under the top bar and the nav. */
const READING_LINE_PX = 160;

function useSectionInView(list: RefObject<HTMLElement | null>): number {
  const [index, setIndex] = useState(0);
  useEffect(() => {
    function follow(): void {
      const sections = [...(list.current?.children ?? [])];
      const passed = sections.findLastIndex((section) => section.getBoundingClientRect().top <= READING_LINE_PX);
      // The last sections may be too short to reach the line: there it is the one jumped to, or else the last.
      const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
      const jumpedTo = sections.findIndex((section) => section === document.activeElement);
      if (isAtEnd) setIndex(jumpedTo >= passed ? jumpedTo : sections.length - 1);
      else setIndex(Math.max(0, passed));
    }
    const events = ['scroll', 'focusin'];
    for (const event of events) addEventListener(event, follow);
    return () => events.forEach((event) => removeEventListener(event, follow));
  }, [list]);
  return index;
}

/** The sheet's sections, under a nav that stays in view. It has buttons, since the address's hash is the router's. */
export function Sections({ sections }: { sections: { title: string; content: ReactNode }[] }): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  const current = useSectionInView(list);

  const strip = useCentred(current);

  function goTo(index: number): void {
    const section = list.current?.children[index] as HTMLElement;
    section.scrollIntoView();
    section.focus({ preventScroll: true });
  }

  return (
    <div>
      <nav
        ref={strip}
        aria-label="Sections"
        className="sticky top-14 z-20 -mx-px flex overflow-x-auto bg-page shadow-[inset_0_-1px_var(--color-line)] [scrollbar-width:none] in-[[role=dialog]]:-top-2 print:hidden"
      >
        {sections.map(({ title }, index) => (
          <button
            key={title}
            type="button"
            aria-current={index === current && 'location'}
            onClick={() => goTo(index)}
            className={classes(
              'h-11 shrink-0 grow border-b-2 px-1.5 text-xs font-medium -outline-offset-2 transition-colors @sm:text-[0.8125rem] @2xl:grow-0 @2xl:px-4 @2xl:text-sm',
              index === current ? 'border-accent text-accent' : 'border-transparent text-muted hover:text-ink',
            )}
          >
            {title}
          </button>
        ))}
      </nav>
      <div ref={list}>
        {sections.map(({ title, content }, index) => (
          <section
            key={title}
            aria-label={title}
            tabIndex={-1}
            className="-scroll-mt-14 space-y-3 pt-7 outline-none first:pt-0.5"
          >
            <h2 className={index === 0 ? 'sr-only' : 'font-display text-xl font-semibold'}>{title}</h2>
            {content}
          </section>
        ))}
      </div>
    </div>
  );
}
