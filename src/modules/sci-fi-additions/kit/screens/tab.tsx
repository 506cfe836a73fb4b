import type { ReactNode } from 'react';

export function KitTab(): ReactNode {
  return undefined;
}
