import { type ReactElement, useState } from 'react';
import { useWantedPath } from '#ui/reveal.ts';
import { Segmented } from '#ui/segmented.tsx';

interface Tab {
  /** The key of its list in the file, so that a problem's link can open it. */
  id: string;
  label: string;
  count: number;
}

/** One of a step's lists at a time. A search looks through all of them. */
export function useTabs(
  label: string,
  showAll: boolean,
  tabs: Tab[],
): { control: ReactElement; shows: (id: string) => boolean } {
  const [current, setCurrent] = useState(tabs[0]!.id);
  const wanted = useWantedPath();
  const linked = tabs.find(({ id }) => wanted?.includes(id));
  if (linked && linked.id !== current) setCurrent(linked.id);
  const options = tabs.map((tab) => ({
    value: tab.id,
    label: tab.count > 0 ? `${tab.label} (${tab.count})` : tab.label,
  }));
  return {
    control: (
      <Segmented label={label} value={current} options={options} onChange={setCurrent} className="max-sm:flex-1" />
    ),
    shows: (id) => showAll || id === current,
  };
}
