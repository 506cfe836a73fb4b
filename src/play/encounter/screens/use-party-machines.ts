import { LIMITS } from '#core/character/limits.ts';
import type { Character } from '#core/character/schema.ts';
import { withUids } from '#core/character/uids.ts';
import { useDocuments } from '#documents/screens/use-documents.ts';
import { useModules } from '#documents/screens/use-rules.ts';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import { useCharacters } from '#gm/home/screens/use-characters.ts';
import { useHome } from '#gm/home/screens/use-home.ts';
import { onDesk, reviews } from '#gm/review/reviews.ts';
import { buildsOf } from '#play/encounter/builds.ts';
import type { Combatant } from '#play/encounter/encounter.ts';
import type { Built } from '#play/encounter/participant.ts';
import { wounds } from '#play/encounter/wounds/store.ts';
import { isHangar } from '#systems/machines/hangar-file.ts';
import { modulesFor, SYSTEMS } from '#systems/registry.ts';
import { asCarried, type Member, useMembers } from './use-members.ts';

/** What a machine's damage is kept under. `holder` is the id of its hangar, or of its owner's review. */
export const machineId = (holder: string, uid: string): string => `${holder}/${uid}`.slice(-LIMITS.lineLength);

/** Each of a file's machines, as it would join the party unhurt. The file's modules must be loaded. */
export function machinesIn(holder: string, stored: Character): { entry: Combatant; built: Built }[] {
  const file = withUids(SYSTEMS, stored);
  return [...(file.ships ?? []), ...(file.robots ?? [])].map(({ uid = '' }) => {
    const id = machineId(holder, uid);
    const entry: Combatant = { id, name: '', side: 'party', from: id, machine: { file, uid }, vitals: {} };
    const built = buildsOf({ fighters: [entry] }).get(id)!;
    entry.name = (built.sheet.machine?.name ?? '').slice(0, LIMITS.lineLength);
    return { entry, built };
  });
}

/** Those of the campaign's hangar, of hangars sent for review, and the members' own, as earlier fights left them (R163). */
export function usePartyMachines(): Member[] {
  const members = useMembers();
  const records = useDocuments(wounds);
  const own = useHome()?.hangar;
  const hangar = useCharacters(own === undefined ? [] : [own]).get(own ?? '');
  const sent = onDesk(useDeskCampaign().deskId, useDocuments(reviews))
    .map(({ id, review: { latest } }) => ({ id, file: latest.character, at: latest.at }))
    .filter(({ file }) => isHangar(file) && (own === undefined || file.id !== own));
  const holders = [
    ...(typeof hangar === 'object' ? [{ id: own!, file: hangar, at: hangar.editedAt ?? 0 }] : []),
    ...sent,
    ...members.map(({ id, entry, stock }) => ({ id, file: entry.character!, at: stock.at })),
  ];
  useModules(holders.flatMap(({ file }) => modulesFor(file)));
  return holders.flatMap(({ id, file, at }) => machinesIn(id, file).map((one) => asCarried(one, at, records)));
}
