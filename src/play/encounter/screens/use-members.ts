import { carriedCopy, withOwnRules } from '#core/character/own-rules.ts';
import type { Character } from '#core/character/schema.ts';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import type { Entry } from '#documents/collection.ts';
import { rulesWith } from '#documents/rules.ts';
import { useDocuments } from '#documents/screens/use-documents.ts';
import { useModules } from '#documents/screens/use-rules.ts';
import { nameOf } from '#documents/summary-text.ts';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import { useParty } from '#gm/review/screens/use-party.ts';
import { buildsOf } from '#play/encounter/builds.ts';
import type { Recruit } from '#play/encounter/cast.ts';
import { bodyOf, type Combatant, type Encounter } from '#play/encounter/encounter.ts';
import { everyoneIn, isMember } from '#play/encounter/aftermath.ts';
import type { Built } from '#play/encounter/participant.ts';
import { carriedBy, stockOf } from '#play/encounter/wounds/carry.ts';
import type { Stock, WoundEvent, Wounds } from '#play/encounter/wounds/record.ts';
import { wounds } from '#play/encounter/wounds/store.ts';
import type { Fighter } from '#play/standing.ts';
import { modulesFor } from '#systems/registry.ts';

/** One of the party between fights. `id` is their review's, or a machine's `machineId`. */
export interface Member extends Fighter {
  id: string;
  /** As they would join a fight now. */
  entry: Combatant;
  stock: Stock;
  /** The last fight or rest that counts. */
  last?: WoundEvent;
}

type InParty = ReturnType<typeof useParty>[number];

/** Under the desk's rules, and not their file's. */
function copyFor({ review: { latest }, homebrew }: InParty, campaign: Campaign | undefined): Character {
  // Without a campaign on the desk, the modules that the file's own campaign had on stay on.
  const on = modulesFor(latest.character, campaign).map(
    (id) => [id, { ...latest.character.modules?.[id], on: true }] as const,
  );
  const modules = Object.fromEntries(on);
  const copy = { ...latest.character, campaign: campaign && carriedCopy(campaign), homebrew, modules };
  return withOwnRules(rulesWith(campaign, homebrew), copy);
}

const made = new WeakMap<object, { campaign?: Campaign; entry: Combatant; built: Built }>();

function unhurt(one: InParty, campaign: Campaign | undefined): { entry: Combatant; built: Built } {
  const known = made.get(one.review);
  if (known && known.campaign === campaign) return known;
  const character = copyFor(one, campaign);
  const entry: Combatant = { id: one.id, name: nameOf(character), side: 'party', from: one.id, character, vitals: {} };
  const built = buildsOf({ fighters: [entry] }).get(one.id)!;
  made.set(one.review, { campaign, entry, built });
  return { entry, built };
}

/** The open desk's party, with what they carry from earlier fights. */
export function useMembers(): Member[] {
  const { campaign } = useDeskCampaign();
  const party = useParty();
  const records = useDocuments(wounds);
  useModules(party.flatMap(({ review }) => modulesFor(review.latest.character, campaign)));
  return party.map((one) => asCarried(unhurt(one, campaign), one.review.latest.at, records));
}

/** With what earlier fights have left. `at` is when this version of their sheet came. */
export function asCarried(
  { entry, built }: { entry: Combatant; built: Built },
  at: number,
  records: Entry<Wounds>[],
): Member {
  const found = records.find(({ id }) => id === entry.id);
  const record = found && 'data' in found ? found.data : undefined;
  const stock = stockOf(built.sheet, at);
  const vitals = carriedBy(record, stock);
  const last = record?.events.findLast(({ isUndone }) => !isUndone);
  const joining = { ...entry, vitals, brought: { vitals, at } };
  return { ...built, id: entry.id, name: entry.name, vitals, entry: joining, stock, last };
}

/** One who left this very fight comes back as they left it. */
export function recruitOf({ id, entry }: Member, encounter?: Encounter): Recruit {
  const earlier = encounter && everyoneIn(encounter).find((one) => isMember(one) && one.from === id);
  const { vitals, brought } = earlier ?? entry;
  return { name: entry.name, side: 'party', from: id, ...bodyOf(entry), vitals, brought };
}
