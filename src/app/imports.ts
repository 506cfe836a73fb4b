import type { Imports } from '#documents/importing.ts';
import { AWARD_IMPORT } from '#gm/awards/importing.ts';
import { CAMPAIGN_IMPORT, GM_RECORD_IMPORT } from '#gm/campaigns/importing.ts';
import { GAME_IMPORT, HOME_IMPORT, NPC_IMPORT } from '#gm/home/importing.ts';
import { PACK_IMPORT } from '#gm/homebrew/importing.ts';
import { REVIEW_IMPORT } from '#gm/review/importing.ts';
import { ENCOUNTER_IMPORT } from '#play/encounter/importing.ts';
import { WOUNDS_IMPORT } from '#play/encounter/wounds/store.ts';
import { PLAY_IMPORT } from '#play/importing.ts';

export const IMPORTS: Imports = new Map([
  ['campaign', CAMPAIGN_IMPORT],
  ['gm', GM_RECORD_IMPORT],
  ['home', HOME_IMPORT],
  ['npc', NPC_IMPORT],
  ['game', GAME_IMPORT],
  ['pack', PACK_IMPORT],
  ['review', REVIEW_IMPORT],
  ['award', AWARD_IMPORT],
  ['encounter', ENCOUNTER_IMPORT],
  ['wounds', WOUNDS_IMPORT],
  ['play', PLAY_IMPORT],
]);
