import type { Rules } from '#core/rules/rules.ts';
import { fileNameFor } from '#documents/exchange/file-name.ts';
import { cardsOf, machineCards, stockCard } from '#gm/bestiary/cards.ts';
import { makePdfInBrowser } from '#sheet/pdf/in-browser.ts';
import { usePrintChoices } from '#sheet/screens/print/choices.ts';
import { downloadPdf } from '#sheet/screens/print/print-character.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import type { AdjustedStock } from '#systems/machines/fleet/strength.ts';
import type { Machine } from '#systems/machines/machine.ts';

export interface Printed {
  /** One for each foe. Those that are alike share a card, with a box for the life of each. */
  creatures: Creature[];
  /** The bestiary's ships and robots, and an encounter's, whose cards follow. */
  stock?: AdjustedStock[];
  machines?: Machine[];
}

export async function downloadCards(
  rules: Rules,
  { creatures, stock = [], machines = [] }: Printed,
  title: string,
): Promise<void> {
  const cards = [
    ...cardsOf(rules, creatures),
    ...stock.map((one) => stockCard(rules, one)),
    ...machineCards(rules, machines),
  ];
  const job = { title, cards, paper: usePrintChoices.getState().paper };
  downloadPdf(fileNameFor(`${title} cards`, 'pdf'), await makePdfInBrowser(job, {}));
}
