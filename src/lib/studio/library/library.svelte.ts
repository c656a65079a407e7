import { writeBackup, writeBackupOf } from '$lib/drafts/backup.ts';
import { newId } from '$lib/drafts/lineage.ts';
import type { Head } from '$lib/drafts/records.ts';
import { listDrafts, type Listing } from '$lib/drafts/recovery.ts';
import { copyKept } from '$lib/drafts/shelf.ts';
import { onDraftChange, purge, setDeleted } from '$lib/drafts/store.ts';
import { downloadText } from '../draft/download.ts';
import { OpenDraft } from '../draft/open-draft.svelte.ts';
import { titleOf, today } from '../draft/wording.ts';
import { toasts } from '../ui/toasts.svelte.ts';
import { reportFailure } from '../ui/report.ts';

/** A burst of writes, as from a busy tab, costs one reading of the list. */
const REFRESH_DELAY_MS = 300;

/** The list of drafts, and what can be done to them without opening one. */
export class Library {
  listing: Listing | undefined = $state.raw();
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
    return this.attempt('The draft could not be renamed.', () =>
      OpenDraft.change(id, (draft) =>
        draft.edit('Rename', { puzzle: { ...draft.puzzle, title: title || undefined } }),
      ),
    );
  }

  duplicate({ id, work, verdict }: Head): Promise<void> {
    return this.attempt('The copy could not be saved.', async () => {
      const draft = new OpenDraft(newId(), {
        ...work,
        puzzle: { ...work.puzzle, title: `${titleOf(work.puzzle)} (copy)` },
      });
      if (verdict) draft.noteVerdict(verdict);
      await draft.saveOrThrow();
      await copyKept(id, draft.id);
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

  private async refresh(): Promise<void> {
    this.listing = await listDrafts();
  }

  private async attempt(failure: string, action: () => Promise<unknown>): Promise<void> {
    await action().catch((error: unknown) => reportFailure(failure, error));
    await this.refresh();
  }
}
