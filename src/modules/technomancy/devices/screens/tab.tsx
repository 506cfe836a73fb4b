import type { ReactNode } from 'react';

export function DevicesTab(): ReactNode {
  return undefined;
}

export function WorkshopTab(): ReactNode {
  return undefined;
}
