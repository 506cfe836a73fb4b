import { type ReactElement, type ReactNode, type SyntheticEvent, useDeferredValue, useRef, useState } from 'react';
import { faultText } from '#core/rules/homebrew-faults.ts';
import { packOf } from '#core/rules/homebrew.ts';
import { listOf } from '#core/rules/lookups.ts';
import type { UncheckedEntry } from '#core/rules/schema/homebrew.ts';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Notice } from '#ui/notice.tsx';
import { Select } from '#ui/select.tsx';
import { toast } from '#ui/toast.tsx';
import { AddButton } from './controls.tsx';
import { allOfKind, blankDraft, copyOf } from '#gm/homebrew/draft.ts';
import { EditingContext, useEditing } from './editing.ts';
import { EntryFields } from './entry-fields.tsx';
import { EntryPreview } from './entry-preview.tsx';
import { type EntryFormOptions, useEntryForm } from './use-entry-form.ts';
import { KINDS } from '#gm/homebrew/words.ts';

function StartFrom(): ReactElement {
  const { rules, draft, write } = useEditing();
  const originals = allOfKind(rules, draft.kind).toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  function copy(id: string): void {
    write([], copyOf(originals.find((entry) => entry.id === id)!));
    if (draft.name) toast('The copy has replaced what was in the form.', { undo: () => write([], draft) });
  }
  return (
    <Select
      label="Copy from"
      placeholder="The book or a pack…"
      value=""
      onChange={({ target }) => copy(target.value)}
      options={originals.map(({ id, name }) => ({
        value: id,
        label: name,
        group: packOf(rules, id)?.name ?? 'The book',
      }))}
    />
  );
}

/** Makes a trait without leaving the race, which then gives it. */
function NewTrait({ rules, pack, onSave }: EntryFormOptions): ReactElement {
  const { draft, write } = useEditing();
  const [isOpen, setOpen] = useState(false);
  function save(trait: UncheckedEntry): boolean {
    if (!onSave(trait)) return false;
    write(['effects', listOf(draft.effects).length], { grant: trait.id });
    return true;
  }
  return (
    <>
      <AddButton onClick={() => write(['effects', listOf(draft.effects).length], { grant: '' })}>
        Give a trait
      </AddButton>
      <AddButton onClick={() => setOpen(true)}>Make a new trait</AddButton>
      <Dialog open={isOpen} onOpenChange={setOpen} size="xl" title="New trait">
        <EntryForm
          inDialog
          rules={rules}
          pack={pack}
          start={blankDraft(rules, 'trait')}
          place={`${pack.id}/new-trait`}
          onSave={save}
          onDone={() => setOpen(false)}
          onReopen={() => setOpen(true)}
        />
      </Dialog>
    </>
  );
}

interface EntryFormProps extends EntryFormOptions {
  inDialog?: boolean;
  /** Beside the buttons. */
  children?: ReactNode;
}

/** Makes or changes one homebrew entry, with its preview beside it. */
export function EntryForm({ inDialog, children, ...options }: EntryFormProps): ReactElement {
  const { editing, trial, isResumed, isRefused, submit, cancel } = useEntryForm(options);
  const { draft } = editing;
  const form = useRef<HTMLFormElement>(null);
  function save(event: SyntheticEvent): void {
    event.preventDefault();
    // React passes a dialog's events on to the form that opened it.
    event.stopPropagation();
    submit();
    requestAnimationFrame(() => form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus());
  }
  return (
    <EditingContext value={editing}>
      <form ref={form} noValidate className="@container space-y-3" onSubmit={save}>
        {isResumed && <Notice tone="hint">These are the changes that you left unsaved. Cancel discards them.</Notice>}
        <div className="grid items-start gap-3 @4xl:grid-cols-[minmax(0,1fr)_19rem]">
          <div className="min-w-0 space-y-3">
            <EntryFields
              first={draft.id === undefined && <StartFrom />}
              moreEffects={draft.kind === 'race' && <NewTrait {...options} />}
            />
          </div>
          <div className={classes('min-w-0 @4xl:sticky', inDialog ? 'top-0' : 'top-17')}>
            <EntryPreview trial={useDeferredValue(trial)} />
          </div>
        </div>
        <div
          className={classes(
            'sticky z-10 flex flex-wrap items-center justify-end gap-x-2 gap-y-1 border-t py-3',
            inDialog ? '-bottom-5 -mb-5 bg-panel' : 'bottom-0 bg-page',
          )}
        >
          <div className="mr-auto min-w-0">
            {children}
            {isRefused && (
              <Notice tone="error" compact role="alert">
                Not saved yet. {faultText(trial.faults[0]!)}
              </Notice>
            )}
          </div>
          <div className="flex gap-2">
            <Button onClick={cancel}>Cancel</Button>
            <Button type="submit" variant="primary">
              Save {KINDS[draft.kind].one}
            </Button>
          </div>
        </div>
      </form>
    </EditingContext>
  );
}
