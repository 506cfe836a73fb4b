import { Bot, Rocket } from 'lucide-react';
import type { EncounterPart } from '#play/encounter/screens/parts.ts';
import { onDemand } from '#ui/on-demand.tsx';

export const part: EncounterPart[] = [
  {
    name: 'Bridge',
    Glyph: Rocket,
    isShown: ({ ship }) => !!ship,
    Opened: onDemand(async () => (await import('./bridge/bridge-dialog.tsx')).BridgeDialog),
    Above: onDemand(async () => (await import('./bridge/chase.tsx')).EncounterChase),
  },
  {
    name: 'Controls',
    Glyph: Bot,
    isShown: ({ robot }) => !!robot,
    Opened: onDemand(async () => (await import('./robot-play/robot-dialog.tsx')).RobotDialog),
  },
];
