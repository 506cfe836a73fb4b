import type { ReactNode } from 'react';
import { onDemand } from '#ui/on-demand.tsx';
import { useQuestion } from './question.ts';

const ClashDialog = onDemand(async () => (await import('./clash-dialog.tsx')).ClashDialog);

/** Mount once. It asks "keep both, or replace?" for `bringIn`, and loads nothing until then. */
export function ImportQuestion(): ReactNode {
  const { question, asked } = useQuestion();
  return question && <ClashDialog key={asked} {...question} />;
}
