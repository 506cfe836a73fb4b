import { ArrowRight, ClipboardCheck, ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { BackLink } from '#gm/screens/desk-parts.tsx';
import { MatchCard } from '#gm/awards/screens/match-card.tsx';
import { Emblem } from '#ui/emblem.tsx';
import { PdfButton } from '#sheet/screens/print/pdf-button.tsx';
import { SheetView } from '#sheet/screens/sheet-view.tsx';
import { buttonClass } from '#ui/button.tsx';
import { BroughtCard } from './brought-card.tsx';
import { About, Flags, Standing } from './case-summary.tsx';
import { type Case, namesakeOf } from '#gm/review/case.ts';
import { ChangesCard } from './changes-card.tsx';
import { Decision } from './decision.tsx';
import { BudgetsCard, DisadvantagesCard, PurchasesCard, TrustCard, VerdictCard } from './findings.tsx';
import { GenerationCard } from './generation-card.tsx';
import { Questions } from './questions.tsx';
import { reviewLink } from '#ui/links.ts';

function Findings({ one, cases }: { one: Case; cases: Case[] }): ReactElement {
  const isPerson = !one.sheet.standalone;
  return (
    <>
      <header className="flex gap-4 wrap-break-word">
        <Emblem
          of={one.character}
          portrait={one.character.portrait}
          icon={one.sheet.race?.icon}
          className="size-16 sm:size-24"
        />
        <div className="min-w-0 space-y-1">
          <h1 className="font-display text-2xl font-bold sm:text-3xl">{one.name}</h1>
          <About one={one} />
          <Standing one={one} />
          <Flags one={one} />
        </div>
      </header>
      <Questions one={one} namesake={namesakeOf(one, cases)} />
      <div className="grid items-start gap-3 @4xl:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="@container min-w-0 space-y-3 wrap-break-word">
          <h2 className="sr-only">Findings</h2>
          <ChangesCard one={one} />
          <MatchCard matches={one.awards} />
          <VerdictCard one={one} />
          <BroughtCard one={one} />
          <TrustCard one={one} />
          {isPerson && <GenerationCard one={one} />}
          {isPerson && <BudgetsCard one={one} />}
          <PurchasesCard one={one} />
          {isPerson && <DisadvantagesCard one={one} />}
        </div>
        <Decision one={one} />
      </div>
    </>
  );
}

export function CasePage({ one, cases, showsSheet }: { one: Case; cases: Case[]; showsSheet: boolean }): ReactElement {
  const [Glyph, otherView] = showsSheet ? [ClipboardCheck, 'Findings'] : [ScrollText, 'Full sheet'];
  const next = cases[cases.indexOf(one) + 1];
  return (
    <>
      <div className="flex flex-wrap items-start gap-2 print:hidden">
        <div className="mr-auto">
          <BackLink href="/review">All reviews</BackLink>
        </div>
        <Link href={reviewLink(one.id) + (showsSheet ? '' : '/sheet')} className={buttonClass()}>
          <Glyph /> {otherView}
        </Link>
        <PdfButton character={one.character} />
        {next && (
          <Link href={reviewLink(next.id)} title={next.name} className={buttonClass()}>
            <span className="max-sm:sr-only">Next</span> <ArrowRight />
          </Link>
        )}
      </div>
      {showsSheet ? <SheetView character={one.character} sheet={one.sheet} /> : <Findings one={one} cases={cases} />}
    </>
  );
}
