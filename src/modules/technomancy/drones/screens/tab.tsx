import type { ReactNode } from 'react';

export function DronesTab(): ReactNode {
  return undefined;
}
