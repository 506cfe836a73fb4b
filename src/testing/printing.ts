import { getDocumentProxy } from 'unpdf';
import { derive } from '#core/engine/derive.ts';
import { makePdfInNode } from '#sheet/pdf/in-node.ts';
import { SHEET_PAGES } from '#sheet/pdf/options.ts';
import { PAPERS } from '#sheet/pdf/paper.ts';
import { MARGIN } from '#sheet/pdf/theme.ts';
import { rules } from './rules.ts';

export async function print(character, paper = 'a4', platform = {}, options = {}) {
  const sheet = derive(rules, character);
  const job = { rules, subjects: [{ character, sheet }], paper, layout: 'full', pages: SHEET_PAGES, ...options };
  return { sheet, ...(await makePdfInNode(job, platform)) };
}

/** Where a line breaks, and so where spaces fall, is the layout's business. */
export const squeezed = (text) => text.replaceAll(/[\s\u200B]/g, '');

/** Text that leaves the margins or lies on other text. */
export async function layoutFaults(bytes, paper) {
  const document = await getDocumentProxy(new Uint8Array(bytes));
  const faults = [];
  for (let number = 1; number <= document.numPages; number++) {
    const { items } = await (await document.getPage(number)).getTextContent();
    const boxes = items
      .filter(({ str }) => str.trim())
      .map(({ str, width, height, transform: [, , , , x, y] }) => ({
        str,
        x,
        y,
        right: x + width,
        top: y + height * 0.7,
      }));
    for (const [index, a] of boxes.entries()) {
      const outside = a.x < MARGIN.side - 1 || a.right > PAPERS[paper].width - MARGIN.side + 1 || a.y < 18;
      if (outside) faults.push(`page ${number}: “${a.str}” is outside`);
      const under = boxes
        .slice(0, index)
        .find((b) => a.x < b.right - 1 && b.x < a.right - 1 && a.y < b.top && b.y < a.top);
      if (under) faults.push(`page ${number}: “${a.str}” lies on “${under.str}”`);
    }
  }
  return faults;
}
