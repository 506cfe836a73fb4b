import { LoaderCircle } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { TopBar } from './top-bar.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import { buttonClass } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';

interface MessageScreenProps {
  title: string;
  children: ReactNode;
  /** What to offer before the way home. */
  actions?: ReactNode;
}

export function MessageScreen({ title, children, actions }: MessageScreenProps): ReactElement {
  usePageTitle(title);
  return (
    <>
      <TopBar />
      <main className="mx-auto flex max-w-xl flex-col items-center px-5 pt-[14vh] pb-12 text-center">
        <span className="panel grid size-20 place-items-center rounded-2xl text-accent">
          <Icon name="radar-sweep" className="size-12" />
        </span>
        <h1 className="mt-6 font-display text-2xl font-bold text-balance">{title}</h1>
        <p role="alert" className="mt-2 max-w-full text-base text-pretty wrap-break-word text-muted">
          {children}
        </p>
        <div className="mt-7 flex flex-wrap justify-center gap-2">
          {actions}
          <Link href="/" className={buttonClass({ variant: actions ? 'outline' : 'primary' })}>
            Your characters
          </Link>
        </div>
      </main>
    </>
  );
}

/** The words fade in late, so that a quick load shows no flash. */
export function LoadingScreen(): ReactElement {
  return (
    <>
      <TopBar />
      <main className="animate-[fade_200ms_300ms_backwards] pt-[30vh]">
        <p role="status" className="flex items-center justify-center gap-2 text-muted">
          <LoaderCircle className="size-4 animate-spin" />
          Loading…
        </p>
      </main>
    </>
  );
}
