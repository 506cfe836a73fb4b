import type { ReactElement } from 'react';
import type { Block, Item } from '#core/blocks.ts';
import { present } from '#sheet/model/parts.ts';
import { Blocks, BlockView, Defences } from '#sheet/screens/blocks.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { Facts } from '#sheet/screens/facts.tsx';
import { CharacteristicTile } from '#sheet/screens/tiles.tsx';
import { byId } from '#systems/machines/blocks.ts';
import { takeSides } from '#systems/machines/robot/blocks.ts';
import { ItemTable, SixTiles } from '#systems/machines/screens/sheet-parts.tsx';

/** What it takes to make the frame and the AI. */
export function WorkTable({ items }: { items?: Item[] }): ReactElement {
  return (
    <ItemTable
      head="Work"
      items={items}
      lead={({ name, summary }) => (
        <>
          {name} <span className="block text-xs font-normal text-muted">{summary}</span>
        </>
      )}
      className="text-center"
      cellClass={({ value }) => (value ? 'font-display text-lg font-semibold' : 'text-xs text-muted')}
    />
  );
}

export function RobotView({ blocks }: { blocks: Block[] }): ReactElement {
  const [sides, others] = takeSides(blocks);
  const { characteristics, health, armour, shield, work, items, technology, ...cards } = byId(others);
  const [life, resistance] = health!.figures!;
  return (
    <div className="space-y-3">
      <div
        role="group"
        aria-label={characteristics!.title}
        className="panel grid grid-cols-4 gap-1.5 p-2 @2xl:auto-cols-fr @2xl:grid-flow-col @2xl:grid-cols-none"
      >
        {characteristics!.figures?.map((figure) => (
          <CharacteristicTile key={figure.id} figure={figure} />
        ))}
      </div>
      {sides.map(({ id, title, figures = [], weapons }) => (
        <div key={id} role="group" aria-label={title} className="space-y-2">
          <p className="eyebrow pt-1 text-accent">{title}</p>
          <SixTiles figures={[...figures.toSpliced(3, 0, life!), resistance!]} />
          <BlockView block={weapons} />
        </div>
      ))}
      <Defences armour={armour} shield={shield} />
      <Blocks blocks={present(Object.values(cards))}>
        <Card title={work!.title} note={work!.note}>
          <WorkTable items={work!.items} />
          <Facts figures={work!.figures ?? []} />
        </Card>
      </Blocks>
      <Blocks blocks={present([items, technology])} />
    </div>
  );
}
