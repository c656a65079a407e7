import { plural } from '$lib/analysis/verdict.ts';
import { type Restored, restoreBackup, writeBackup, writeBackupOf } from '$lib/drafts/backup.ts';
import { newId } from '$lib/drafts/lineage.ts';
import type { Head } from '$lib/drafts/records.ts';
import { listDrafts, type Listing, loadDraft } from '$lib/drafts/recovery.ts';
import { onDraftChange, purge, setDeleted } from '$lib/drafts/store.ts';
import { decodeText } from '$lib/formats/encoding.ts';
import { InputError } from '$lib/puzzle/input-error.ts';
import { downloadText } from '../draft/download.ts';
import { OpenDraft } from '../draft/open-draft.svelte.ts';
import { titleOf, today } from '../draft/wording.ts';
import { toasts } from '../ui/toasts.svelte.ts';
import { persistence } from './persistence.svelte.ts';
import { reportFailure } from './report.ts';

/** A burst of writes, as from a busy tab, costs one reading of the list. */
const REFRESH_DELAY_MS = 300;
const LARGEST_BACKUP_BYTES = 500_000_000;

/** The list of drafts, and what can be done to them without opening one. */
export class Library {
  listing: Listing | undefined = $state.raw();
  restoring: boolean = $state(false);
  readonly drafts: readonly Head[] = $derived(this.listing?.heads.filter((head) => !head.deleted) ?? []);
  readonly bin: readonly Head[] = $derived(this.listing?.heads.filter((head) => head.deleted) ?? []);

  /** Reads the list, and again whenever any tab changes a draft. Returns the way to stop. */
  watch(): () => void {
    void this.refresh();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = onDraftChange(() => {
      clearTimeout(timer);
      timer = setTimeout(() => void this.refresh(), REFRESH_DELAY_MS);
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }

  rename({ id }: Head, title: string): Promise<void> {
    return this.attempt('The draft could not be renamed.', async () => {
      const loaded = await loadDraft(id);
      if (!loaded) throw new InputError('It has been deleted.');
      const draft = new OpenDraft(id, loaded);
      draft.edit('Rename', { puzzle: { ...loaded.draft.work.puzzle, title: title || undefined } });
      await saved(draft);
    });
  }

  duplicate({ work, verdict }: Head): Promise<void> {
    return this.attempt('The copy could not be saved.', async () => {
      const draft = new OpenDraft(newId(), {
        ...work,
        puzzle: { ...work.puzzle, title: `${titleOf(work.puzzle)} (copy)` },
      });
      if (verdict) draft.noteVerdict(verdict);
      await saved(draft);
    });
  }

  delete(head: Head): Promise<void> {
    return this.attempt('The draft could not be deleted.', async () => {
      await setDeleted(head.id, true);
      const action = { label: 'Undo', run: () => void this.undelete(head) };
      toasts.show({ message: `Moved “${titleOf(head.work.puzzle)}” to the bin.`, action });
    });
  }

  undelete({ id }: Head): Promise<void> {
    return this.attempt('The draft could not be put back.', () => setDeleted(id, false));
  }

  emptyBin(): Promise<void> {
    return this.attempt('The bin could not be emptied.', () => purge(this.bin.map(({ id }) => id)));
  }

  backUp(): Promise<void> {
    return this.attempt('The backup could not be made.', async () =>
      downloadText(`omino-backup-${today()}.json`, await writeBackup()),
    );
  }

  downloadRecord(id: string): Promise<void> {
    return this.attempt('The record could not be read.', async () =>
      downloadText(`omino-record-${id}.json`, await writeBackupOf(id)),
    );
  }

  async restore(file: File): Promise<void> {
    this.restoring = true;
    await this.attempt('The backup could not be restored.', async () => {
      if (file.size > LARGEST_BACKUP_BYTES) throw new InputError('The file is larger than 500 MB.');
      const restored = await restoreBackup(decodeText(new Uint8Array(await file.arrayBuffer())));
      toasts.show({ message: describeRestored(restored), error: restored.faults.length > 0 });
      void persistence.request();
    });
    this.restoring = false;
  }

  private async refresh(): Promise<void> {
    this.listing = await listDrafts();
  }

  private async attempt(failure: string, action: () => Promise<unknown>): Promise<void> {
    await action().catch((error: unknown) => reportFailure(failure, error));
    await this.refresh();
  }
}

async function saved(draft: OpenDraft): Promise<void> {
  await draft.save();
  if (draft.saveState.is === 'refused') throw new InputError(draft.saveState.reason);
}

function describeRestored({ added, updated, unchanged, copied, faults }: Restored): string {
  const parts = [
    `${plural(added, 'draft')} added`,
    updated && `${updated} brought up to date`,
    unchanged && `${unchanged} already here or newer`,
    copied && `${copied} changed in both places and kept as ${copied > 1 ? 'copies' : 'a copy'}`,
  ];
  const skipped = faults.length ? ` ${plural(faults.length, 'record')} could not be read: ${faults[0]}` : '';
  return `Backup restored: ${parts.filter(Boolean).join(', ')}.${skipped}`;
}
