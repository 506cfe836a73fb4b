import { createElement, use } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { vi } from 'vitest';
import { RulesContext } from '#documents/screens/use-rules.ts';
import { outlineOf } from '#sheet/model/outline.ts';
import { makePdfInNode } from '#sheet/pdf/in-node.ts';
import { SHEET_PAGES } from '#sheet/pdf/options.ts';
import { SheetView } from '#sheet/screens/sheet-view.tsx';
import { statBlockText } from '#sheet/text/stat-block.ts';
import { pdfText } from './pdf-text.ts';

// The real ones wait for the browser's storage.
vi.mock('#documents/screens/use-rules.ts', async () => {
  const RulesContext = (await import('react')).createContext(undefined);
  return { RulesContext, useRules: () => use(RulesContext) };
});
vi.mock('#documents/screens/open-character.ts', async () => ({
  FileContext: (await import('react')).createContext(undefined),
  useHasFile: () => false,
}));

/** The words of a character's sheet in each output, with single spaces between them. */
export async function outputsOf(rules, character) {
  const outline = outlineOf(rules, character);
  const subject = { character, sheet: outline.sheet };
  const html = renderToStaticMarkup(createElement(RulesContext, { value: rules }, createElement(SheetView, subject)));
  const printed = async (layout) =>
    pdfText((await makePdfInNode({ rules, subjects: [subject], paper: 'a4', layout, pages: SHEET_PAGES })).bytes);
  const outputs = {
    screen: html.replaceAll(/<[^>]+>/g, ' '),
    pdf: await printed('full'),
    onePage: await printed('one-page'),
    text: statBlockText(outline),
  };
  return Object.fromEntries(Object.entries(outputs).map(([name, words]) => [name, words.replaceAll(/\s+/g, ' ')]));
}
