import { restoreBackup, type Restored } from '$lib/drafts/backup.ts';
import { plural } from '$lib/english/words.ts';
import { decodeText } from '$lib/formats/parsing/encoding.ts';
import { InputError } from '$lib/puzzle/input-error.ts';
import { persistence } from '../draft/persistence.svelte.ts';
import { KEPT_KINDS } from '../kinds/kept-kinds.ts';
import { KEPT_RULESETS } from '../rulesets/kept.ts';
import { reportFailure } from '../ui/report.ts';
import { toasts } from '../ui/toasts.svelte.ts';

const LARGEST_BACKUP_BYTES = 500_000_000;

/** Restores backups, however they came in, and tells the setter how it went. */
class Restoring {
  private running = $state(0);
  readonly busy: boolean = $derived(this.running > 0);

  async restore(backup: Blob): Promise<void> {
    this.running++;
    try {
      if (backup.size > LARGEST_BACKUP_BYTES) throw new InputError('The file is larger than 500 MB.');
      const restored = await restoreBackup(decodeText(new Uint8Array(await backup.arrayBuffer())));
      toasts.show({ message: describeRestored(restored), error: restored.faults.length > 0 });
      void persistence.request();
    } catch (error) {
      reportFailure('The backup could not be restored.', error);
    }
    this.running--;
  }
}

export const restoring = new Restoring();

function describeRestored({ added, updated, unchanged, copied, shelves, faults }: Restored): string {
  const rulesets = shelves.filter((shelf) => shelf === KEPT_RULESETS).length;
  const kinds = shelves.filter((shelf) => shelf === KEPT_KINDS).length;
  const parts = [
    `${plural(added, 'draft')} added`,
    updated && `${updated} brought up to date`,
    unchanged && `${unchanged} already here or newer`,
    copied && `${copied} changed in both places and kept as ${copied > 1 ? 'copies' : 'a copy'}`,
    rulesets && `${plural(rulesets, 'ruleset')} brought back`,
    kinds && `${plural(kinds, 'kept rule')} brought back`,
  ];
  const skipped = faults.length ? ` ${plural(faults.length, 'record')} could not be read: ${faults[0]}` : '';
  return `Backup restored: ${parts.filter(Boolean).join(', ')}.${skipped}`;
}
