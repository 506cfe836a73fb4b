import type { Rules } from '#core/rules/rules.ts';
import { fileNameFor } from '#documents/exchange/file-name.ts';
import { cardsOf, stockCard } from '#gm/bestiary/cards.ts';
import { makePdfInBrowser } from '#sheet/pdf/in-browser.ts';
import { usePrintChoices } from '#sheet/screens/print/choices.ts';
import { downloadPdf } from '#sheet/screens/print/print-character.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import type { AdjustedStock } from '#systems/machines/fleet/strength.ts';

export async function downloadCards(
  rules: Rules,
  creatures: Creature[],
  stock: AdjustedStock[],
  title: string,
): Promise<void> {
  const cards = [...cardsOf(rules, creatures), ...stock.map((one) => stockCard(rules, one))];
  const job = { title, cards, paper: usePrintChoices.getState().paper };
  downloadPdf(fileNameFor(`${title} cards`, 'pdf'), await makePdfInBrowser(job, {}));
}
