import { type ComponentType, type ReactNode, useEffect, useState } from 'react';

export type OnDemand<Props> = ComponentType<Props> & { preload: () => Promise<unknown> };

/**
 * A component whose code is fetched when it is first shown or preloaded. React's `lazy` suspends even when the code is
 * here already, and Suspense then holds its fallback for 300 ms.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile?: ReactNode,
): OnDemand<Props> {
  let loaded: { Component: ComponentType<Props> } | undefined;
  async function preload(): Promise<NonNullable<typeof loaded>> {
    const Component = await load();
    return (loaded ??= { Component });
  }

  function Demanded(props: Props): ReactNode {
    const [found, setFound] = useState(loaded);
    useEffect(() => {
      // Thrown while rendering, a failure reaches the error boundary.
      const fail = (error: unknown): void =>
        setFound(() => {
          throw error;
        });
      if (!found) preload().then(setFound, fail);
    }, [found]);
    return found ? <found.Component {...props} /> : meanwhile;
  }
  return Object.assign(Demanded, { preload });
}
