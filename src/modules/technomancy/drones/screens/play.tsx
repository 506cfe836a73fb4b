import type { ReactNode } from 'react';
import type { LiveFighter } from '../../../../store/fighter.ts';

export function DronesInPlay(_props: { fighter: LiveFighter }): ReactNode {
  return undefined;
}
