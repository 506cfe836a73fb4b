import type { Participant } from '#play/encounter/participant.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import type { Station } from '#systems/machines/ship/stations.ts';

export interface BridgeProps {
  /** Its sheet has `ship`. */
  ship: LiveFighter;
  /** Only in an encounter: the same ship, and everyone in the fight. Without it, a foe's figures are typed in. */
  scene?: { ship: Participant; fighters: Participant[] };
}

export interface StationProps extends BridgeProps {
  station: Station;
}
