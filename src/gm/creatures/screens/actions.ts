import { oneLine } from '#core/rules/format.ts';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import { downloadRaw } from '#documents/screens/download-character.ts';
import { putCreature, takeOutCreature } from '#gm/creatures/in-packs.ts';
import { creatureFile } from '#systems/creatures/file.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import { toast } from '#ui/toast.tsx';

export function downloadCreature(creature: Creature): void {
  downloadRaw(creatureFile(creature), creature.name);
}

export function removeCreature(pack: HomebrewPack, creature: Creature): void {
  if (!takeOutCreature(pack, creature)) return;
  function undo(): void {
    const why = putCreature(pack, creature);
    if (why) toast(why);
  }
  toast(`Removed ${oneLine(creature.name)}. Encounters that have it keep their own copy.`, { undo });
}
