import type { Rules } from '#core/rules/rules.ts';
import { fileNameFor } from '#documents/exchange/file-name.ts';
import { cardsOf } from '#gm/bestiary/cards.ts';
import { makePdfInBrowser } from '#sheet/pdf/in-browser.ts';
import { usePrintChoices } from '#sheet/screens/print/choices.ts';
import { downloadPdf } from '#sheet/screens/print/print-character.ts';
import type { Creature } from '#systems/creatures/schema.ts';

export async function downloadCards(rules: Rules, creatures: Creature[], title: string): Promise<void> {
  const job = { title, cards: cardsOf(rules, creatures), paper: usePrintChoices.getState().paper };
  downloadPdf(fileNameFor(`${title} cards`, 'pdf'), await makePdfInBrowser(job, {}));
}
