import { current, type Draft } from 'immer';
import { dice } from '#documents/dice.ts';
import { newId } from '#documents/storage/new-id.ts';
import { apply, type Played, type Table } from './apply.ts';
import type { Order } from './command.ts';
import { overwrite } from './run.ts';

/**
 * A command as a collection's change. Its id, time and dice are settled here, once, since the change is run again if
 * another tab was quicker.
 */
export function sending<State extends Played>(table: Table<State>, order: Order): (draft: State) => void {
  const command = { ...order, id: newId(), at: Date.now(), seed: dice(2 ** 31) };
  return (draft) => overwrite(draft, apply(table, current(draft as Draft<State>), command));
}
