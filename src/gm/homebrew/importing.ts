import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import { compareEntries } from '#documents/compare-campaigns.ts';
import type { Importing } from '#documents/importing.ts';
import { byRevision, comparing, unlessSame } from '#documents/compare-versions.ts';
import { renewCopies } from '#documents/library.ts';
import { nameOfEntry, withPrefix } from '#core/rules/homebrew.ts';
import { shelf } from '#documents/shelf.ts';
import { nameOf } from '#documents/summary-text.ts';
import { checkDocument } from '#documents/exchange/check-document.ts';
import { importCreature } from '#gm/creatures/importing.ts';
import { withCreatures } from '#gm/creatures/in-packs.ts';
import { passOnToCampaigns } from './packs.ts';
import { packFaults } from './pack-faults.ts';

export const PACK_IMPORT: Importing = {
  compare: comparing<HomebrewPack>({
    read: (data) => checkDocument('pack', data),
    line: ({ revision }) => `Homebrew pack, revision ${revision}`,
    age: byRevision,
    changes: (here, arriving) => [
      ...unlessSame('Name', here.name, arriving.name),
      ...compareEntries(withCreatures(here), withCreatures(arriving)),
    ],
    keepingBoth: 'If you keep both, your characters stay with the one in this browser.',
  }),
  // A copy that was made for players must not take the GM's creatures away.
  completed: (data, { creatures }) => (creatures && !data.creatures ? { ...data, creatures } : data),
  // The other may lack an entry that a character uses, whose own copy must then be the latest.
  beforeReplacing: renewCopies,
  afterStoring: passOnToCampaigns,
  setApart: withPrefix,
  keepCreature: importCreature,
  leftOut(data) {
    const reading = checkDocument('pack', data);
    if ('unreadable' in reading) return [];
    return [...packFaults(reading.data, shelf().packs)].map(([entry, why]) => ({
      what: `${nameOfEntry(entry)} in ${nameOf(reading.data)} is kept, but left out of the rules.`,
      why,
    }));
  },
};
