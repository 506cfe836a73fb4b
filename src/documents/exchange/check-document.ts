import type { z } from 'zod';
import { CAMPAIGN_FORMAT, CAMPAIGN_VERSION } from '#core/rules/schema/campaign.ts';
import { type HomebrewPack, PACK_FORMAT, PACK_VERSION } from '#core/rules/schema/homebrew.ts';
import { checkBy, isRecord, shapeFault } from './field-fault.ts';
import { packWithCreatures } from '#systems/creatures/schema.ts';
import { campaignSchema } from '#systems/registry.ts';

/** The files besides characters and backups that the app reads. */
const DOCUMENTS = {
  campaign: { format: CAMPAIGN_FORMAT, version: CAMPAIGN_VERSION, schema: campaignSchema },
  pack: { format: PACK_FORMAT, version: PACK_VERSION, schema: packWithCreatures as z.ZodType<HomebrewPack> },
};
export type SharedKind = keyof typeof DOCUMENTS;
export type DocumentOf<Kind extends SharedKind> = z.infer<(typeof DOCUMENTS)[Kind]['schema']>;

export function kindOf(data: unknown): SharedKind | undefined {
  return (Object.keys(DOCUMENTS) as SharedKind[]).find(
    (kind) => isRecord(data) && data.format === DOCUMENTS[kind].format,
  );
}

export function checkDocument<Kind extends SharedKind>(
  kind: Kind,
  data: unknown,
): { data: DocumentOf<Kind> } | { unreadable: string } {
  const { format, version, schema } = DOCUMENTS[kind];
  if (!isRecord(data) || data.format !== format) {
    return { unreadable: `This is not a Beyond Science ${kind}: its “format” should be “${format}”.` };
  }
  if (Number.isInteger(data.version) && Number(data.version) > version) {
    return { unreadable: `This ${kind} was saved by a newer version of the app. Update the app to open it.` };
  }
  const fault = shapeFault(data, []);
  if (fault) return { unreadable: fault };
  return checkBy(schema as z.ZodType, data) as ReturnType<typeof checkDocument<Kind>>;
}
