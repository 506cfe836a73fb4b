import type { MachineKind } from './machine-kind.ts';
import { robotKind } from './robot/kind.tsx';
import { shipKind } from './ship/ship-kind.tsx';

export const KINDS: MachineKind[] = [shipKind, robotKind];
