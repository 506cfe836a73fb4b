import {
  Copy,
  Ellipsis,
  EyeOff,
  Layers,
  LogOut,
  Pencil,
  Play,
  Radiation,
  ScrollText,
  Trash2,
  UserPlus,
  Users,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { cast, type Recruit } from '#play/encounter/cast.ts';
import { bodyOf, MOST_FIGHTERS } from '#play/encounter/encounter.ts';
import type { Participant } from '#play/encounter/participant.ts';
import { rounds } from '#play/encounter/round.ts';
import type { Row } from '#play/encounter/rows.ts';
import { canAct } from '#play/initiative.ts';
import { present } from '#sheet/model/parts.ts';
import { takesPeople } from '#systems/machines/play/crew/aboard.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { Popover } from '#ui/popover.tsx';
import { toast } from '#ui/toast.tsx';
import type { Open } from './parts.ts';

export interface RowMenuProps {
  row: Row<Participant>;
  isTurn: boolean;
  /** The encounter has room for nobody else. */
  isFull: boolean;
  onOpen: Open;
  onRecruit: (recruits: Recruit[]) => void;
}

function Items({ row, isTurn, isFull, onOpen, onRecruit, close }: RowMenuProps & { close: () => void }): ReactElement {
  const { id, lead, members, isGroup } = row;
  const { entry, sheet, act } = lead;
  const copy = { name: entry.group?.name ?? entry.name, side: entry.side, count: members.length, ...bodyOf(entry) };
  function addOne(): void {
    if (isFull) toast(`An encounter holds up to ${MOST_FIGHTERS} fighters.`);
    else act(cast.setCount(id, members.length + 1));
  }
  const { deployed } = entry;
  const items = present([
    !isTurn &&
      entry.settled &&
      canAct(lead) && { label: 'Give the turn', Glyph: Play, run: () => act(rounds.giveTurn(entry.id)) },
    !deployed && {
      label: sheet.creature ? 'Stat block' : 'Sheet',
      Glyph: ScrollText,
      run: () => onOpen(lead, 'sheet'),
    },
    ...sheet.modules.map((one) => ({ label: one.name, Glyph: Layers, run: () => onOpen(lead, { cards: one.id }) })),
    !isGroup && takesPeople(lead) && { label: 'Who is aboard', Glyph: Users, run: () => onOpen(lead, 'aboard') },
    entry.aboard !== undefined && { label: 'Get out', Glyph: LogOut, run: () => act(cast.board(id)) },
    !isGroup && { label: 'Hazard', Glyph: Radiation, run: () => onOpen(lead, 'hazard') },
    { label: 'Rename', Glyph: Pencil, run: () => onOpen(lead, isGroup ? 'rename-group' : 'rename') },
    isGroup && { label: 'Add one', Glyph: UserPlus, run: addOne },
    !deployed && { label: 'Duplicate', Glyph: Copy, run: () => onRecruit([copy]) },
    entry.side !== 'party' && !deployed && { label: 'Hide', Glyph: EyeOff, run: () => act(cast.hide(id)) },
    { label: deployed ? 'Recall' : 'Remove', Glyph: Trash2, run: () => act(cast.removeRow(id)) },
  ]);
  return (
    <div className="-m-2 grid">
      {items.map(({ label, Glyph, run }) => (
        <Button
          key={label}
          variant="ghost"
          className="justify-start! max-sm:min-h-11"
          onClick={() => {
            close();
            run();
          }}
        >
          <Glyph /> {label}
        </Button>
      ))}
    </div>
  );
}

/** What is seldom done to a row. */
export function RowMenu(props: RowMenuProps): ReactElement {
  return (
    <Popover
      label={props.row.name}
      aria-label="More"
      title="More"
      aria-keyshortcuts="M"
      align="end"
      className={buttonClass({ variant: 'ghost', square: true })}
      content={(close) => <Items {...props} close={close} />}
    >
      <Ellipsis />
    </Popover>
  );
}
