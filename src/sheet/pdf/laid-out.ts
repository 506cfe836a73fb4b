import type { Content } from 'pdfmake/interfaces';

// pdfmake does not document where it put things. All that we read of its layout is here, and the tests cover it.

interface Position {
  pageNumber: number;
  top: number;
}

/** A word or so. It keeps any key that its run of text was given. */
interface Inline {
  x: number;
  width: number;
  fontSize: number;
  color: string;
}

export interface LaidOutLine<Extra> {
  /** Counted from 0. */
  page: number;
  x: number;
  baseline: number;
  inlines: (Inline & Partial<Extra>)[];
}

interface Item<Extra> {
  type: string;
  item: { x: number; y: number; inlines: LaidOutLine<Extra>['inlines']; getAscenderHeight: () => number };
}

/** Takes no room, and so never starts a page. */
export function marker(): Content {
  return { text: ' ', fontSize: 0.001 };
}

export function positionOf(node: Content): Position {
  return (node as unknown as { positions: Position[] }).positions.at(-1)!;
}

export function linesOf<Extra>(document: PDFKit.PDFDocument): LaidOutLine<Extra>[] {
  const { _pdfMakePages: pages } = document as unknown as { _pdfMakePages: { items: Item<Extra>[] }[] };
  return pages.flatMap(({ items }, page) =>
    items
      .filter(({ type }) => type === 'line')
      .map(({ item }) => ({ page, x: item.x, baseline: item.y + item.getAscenderHeight(), inlines: item.inlines })),
  );
}
