import type { ReactElement } from 'react';
import type { Block, Item } from '#core/blocks.ts';
import { classes } from '#ui/classes.ts';
import { Card } from './card.tsx';
import { Facts } from './facts.tsx';
import { FigureText } from './figure.tsx';

function Grid({ columns }: { columns: Item[] }): ReactElement {
  return (
    <table className="h-full w-full table-fixed rounded-lg bg-raised">
      <thead>
        <tr className="text-xs text-muted">
          <th scope="col" className="w-13 @lg:w-17">
            <span className="sr-only">Damage type</span>
          </th>
          {columns.map(({ id, name, detail = name }) => (
            <th key={id} scope="col" aria-label={name} className="pt-2 font-medium">
              <span className="@xl:hidden">{detail}</span>
              <span className="whitespace-nowrap @max-xl:hidden">{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="[&_th]:pl-2 [&_th]:text-left [&_th]:text-xs [&_th]:font-medium [&_th]:text-muted [&>:last-child>*]:pb-1.5">
        {columns[0]?.figures?.map(({ id, label, short = label }, row) => (
          <tr key={id}>
            <th scope="row">{short}</th>
            {columns.map(({ id: column, figures }) => (
              <td
                key={column}
                className={classes(
                  'text-center font-display font-semibold',
                  row === 0 && 'text-xl',
                  !figures![row]!.value?.total && 'text-muted',
                )}
              >
                <FigureText figure={figures![row]!} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The block's notes are about its first figure, as a suit's are. */
export function GridCard({ block: { title, note, items = [], figures = [], notes } }: { block: Block }): ReactElement {
  return (
    <Card title={title} note={note}>
      <div className="grid gap-x-6 gap-y-1.5 *:min-w-0 @4xl:grid-cols-[3fr_2fr] @4xl:pb-1">
        <Grid columns={items} />
        <Facts figures={figures} notes={notes} />
      </div>
    </Card>
  );
}
