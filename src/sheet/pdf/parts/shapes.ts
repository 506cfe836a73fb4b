import type { CanvasElement, CanvasPolyline, Content } from 'pdfmake/interfaces';
import { COLOUR } from '#sheet/pdf/theme.ts';

// The font has no ticks or boxes, so they are drawn.

export const PIP = 7;

export function line(x1: number, y1: number, x2: number, y2: number, lineColor: string = COLOUR.rule): CanvasElement {
  return { type: 'line', x1, y1, x2, y2, lineColor, lineWidth: 0.5 };
}

function polygon(corners: [number, number][], look: Partial<CanvasPolyline>): CanvasElement {
  return { type: 'polyline', closePath: true, points: corners.map(([x, y]) => ({ x, y })), ...look };
}

/** The sheet's box: two corners are cut off. */
export function frame(width: number, height: number, strong = false): CanvasElement {
  const cut = 6;
  return polygon(
    [
      [cut, 0],
      [width, 0],
      [width, height - cut],
      [width - cut, height],
      [0, height],
      [0, cut],
    ],
    strong ? { lineColor: COLOUR.accent, lineWidth: 1.2 } : { lineColor: COLOUR.frame, lineWidth: 0.6 },
  );
}

export function hexagon(width: number, lineWidth: number): CanvasElement {
  const side = width / Math.sqrt(3);
  return polygon(
    [
      [width / 2, 0],
      [width, side / 2],
      [width, side * 1.5],
      [width / 2, side * 2],
      [0, side * 1.5],
      [0, side / 2],
    ],
    { lineColor: COLOUR.accent, lineWidth },
  );
}

export function pip(x: number, y: number, filled = false, size = PIP): CanvasElement {
  const radius = size / 2;
  const look = filled ? { color: COLOUR.accent, lineColor: COLOUR.accent } : { lineColor: COLOUR.frame };
  return { type: 'ellipse', x: x + radius, y: y + radius, r1: radius, r2: radius, lineWidth: 0.6, ...look };
}

/** Pips to cross off, in fives. */
export function pips(count: number, size = PIP): CanvasElement[] {
  return Array.from({ length: count }, (_, n) => pip(n * (size + 1.5) + Math.floor(n / 5) * 2.5, 0, false, size));
}

export function pencilBox(x: number, y: number, w: number, h: number): CanvasElement {
  return { type: 'rect', x, y, w, h, r: 2, lineColor: COLOUR.frame, lineWidth: 0.5, dash: { length: 1.2, space: 1.6 } };
}

/** Content at a fixed place, which takes no room in the flow. */
export function placed(x: number, y: number, width: number, content: Content): Content {
  return { columns: [{ width, stack: [content] }], relativePosition: { x, y } };
}
