import { newUid } from '#core/character/uids.ts';
import type { Rules } from '#core/rules/rules.ts';
import { createCharacter, findCharacter, overwriteCharacter } from '#documents/library.ts';
import { rulesOf } from '#documents/rules.ts';
import type { StockMachine } from '#systems/machines/fleet/schema.ts';
import { withStock } from '#systems/machines/fleet/with-stock.ts';
import { newHangar } from '#systems/machines/hangar-file.ts';
import { addressOf } from '#systems/machines/machine.ts';

/** Into the stored hangar with this id, or a new one. Gives where the copy is, or why there is none. */
export async function keepInHangar(
  rules: Rules,
  stock: StockMachine,
  id?: string,
): Promise<{ id: string; address: string } | string> {
  const uid = newUid();
  const address = addressOf({ uid });
  if (id === undefined) {
    const hangar = { ...newHangar('', rules.version), name: stock.name };
    return { address, id: createCharacter(withStock(rulesOf(hangar), hangar, stock, uid)!) };
  }
  const found = await findCharacter(id);
  if (!found || 'unreadable' in found) return 'That hangar cannot be opened.';
  const hangar = withStock(rulesOf(found.character), found.character, stock, uid);
  if (!hangar) return 'That hangar is full.';
  await overwriteCharacter(id, found, `Add ${stock.name}`, { ...hangar, editedAt: Date.now() });
  return { id, address };
}
