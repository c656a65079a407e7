<script lang="ts">
  import { ShortLinkError } from '$lib/formats/parsing/links.ts';
  import { restoring } from './restoring.svelte.ts';
  import { toasts } from '../ui/toasts.svelte.ts';
  import type { Incoming, IncomingPuzzle } from '../routing/incoming.ts';
  import { loadOnDemand } from '../ui/on-demand.ts';
  import OnDemand from '../ui/OnDemand.svelte';

  interface Props {
    /** Whether the Open dialog shows. Pasting and dropping work without it. */
    open: boolean;
    onpuzzle: (incoming: IncomingPuzzle) => void;
  }

  let { open = $bindable(), onpuzzle }: Props = $props();
  let text = $state('');
  /** How many elements a drag is inside. Entering a child fires before leaving its parent. */
  let depth = $state(0);
  let dragIsOurs = false;

  const isField = ({ target }: Event): boolean =>
    target instanceof Element &&
    !!target.closest('textarea, [contenteditable], input:not([type=checkbox], [type=radio])');

  /** Every way in ends here: pasting, dropping and the Open dialog. */
  function admit(incoming: Exclude<Incoming, Error>): void {
    open = false;
    if ('backup' in incoming) void restoring.restore(incoming.backup);
    else onpuzzle(incoming);
  }

  const loadReader = (): Promise<typeof import('../routing/incoming.ts') | undefined> =>
    loadOnDemand('The puzzle reader', () => import('../routing/incoming.ts'));

  async function take(content: string, file?: File): Promise<void> {
    const reader = await loadReader();
    if (!reader) return;
    const incoming = reader.readIncoming(content, { file });
    if (!('backup' in incoming) && (open || incoming instanceof ShortLinkError)) {
      [text, open] = [content, true];
    } else if (incoming instanceof Error) {
      toasts.show({ message: file ? `${file.name}: ${incoming.message}` : incoming.message, error: true });
    } else {
      admit(incoming);
      if ('backup' in incoming || incoming.play) return;
      const { title } = incoming.puzzle;
      toasts.show({ message: `Opened ${title ? `“${title.slice(0, 80)}”` : 'the puzzle'} as a new draft.` });
    }
  }

  async function takeFile(file: File): Promise<void> {
    const reader = await loadReader();
    if (!reader) return;
    const content = await reader.textOfFile(file).catch(() => undefined);
    if (content !== undefined) await take(content, file);
    else toasts.show({ message: `${file.name} could not be read as a file.`, error: true });
  }

  /** Text that is meant for a field stays there. Files are always ours. */
  async function receive(event: Event, data: DataTransfer | null): Promise<void> {
    const [files, pasted] = [[...(data?.files ?? [])], data?.getData('text/plain') ?? ''];
    const isText = event.type === 'paste' ? !!pasted : !files.length;
    if (event.defaultPrevented || (isText ? isField(event) || !pasted.trim() : !files.length)) return;
    event.preventDefault();
    if (isText) return take(pasted);
    for (const file of files) await takeFile(file);
  }

  function ondragover(event: DragEvent): void {
    if (!dragIsOurs && (!isField(event) || event.dataTransfer?.types.includes('Files')))
      event.preventDefault();
  }

  function ondrop(event: DragEvent): void {
    depth = 0;
    if (!dragIsOurs) void receive(event, event.dataTransfer);
  }
</script>

<svelte:window
  onpaste={(event) => receive(event, event.clipboardData)}
  ondragstart={() => (dragIsOurs = true)}
  ondragend={() => (dragIsOurs = false)}
  ondragenter={() => (depth += Number(!dragIsOurs))}
  ondragleave={() => (depth = Math.max(0, depth - 1))}
  {ondragover}
  {ondrop}
/>

{#if depth > 0}<div class="drop"><p>Drop a puzzle file, a link or a backup to open it</p></div>{/if}
<OnDemand what="The puzzle reader" load={() => import('./OpenDialog.svelte')} bind:wanted={open}>
  {#snippet children(OpenDialog)}
    <OpenDialog bind:open bind:text onfile={takeFile} onconfirm={admit} />
  {/snippet}
</OnDemand>

<style>
  .drop {
    position: fixed;
    inset: 10px;
    z-index: 40;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: 14px;
    background: color-mix(in srgb, var(--accent-soft) 85%, transparent);
    font-size: 18px;
    font-weight: 600;
    pointer-events: none;
  }
</style>
