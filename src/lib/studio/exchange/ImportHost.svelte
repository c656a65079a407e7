<script lang="ts">
  import { ShortLinkError } from '$lib/formats/links.ts';
  import { writeStudioLink } from '$lib/formats/studio-link.ts';
  import type { Puzzle } from '$lib/puzzle/puzzle.ts';
  import { toasts } from '../ui/toasts.svelte.ts';
  import { textOfFile, tryReading } from './incoming.ts';
  import OpenDialog from './OpenDialog.svelte';

  interface Props {
    /** Whether the Open dialog shows. Pasting and dropping work without it. */
    open: boolean;
    onimport: (puzzle: Puzzle) => void;
  }

  let { open = $bindable(), onimport }: Props = $props();
  let text = $state('');
  /** How many elements a drag is inside. Entering a child fires before leaving its parent. */
  let depth = $state(0);
  let dragIsOurs = false;

  const isField = ({ target }: Event): boolean =>
    target instanceof Element && target.matches('textarea, input:not([type=checkbox], [type=radio])');

  function take(incoming: string, fileName?: string): void {
    const read = tryReading(incoming);
    if (open || read instanceof ShortLinkError) {
      [text, open] = [incoming, true];
    } else if (read instanceof Error) {
      toasts.show({ message: fileName ? `${fileName}: ${read.message}` : read.message, error: true });
    } else if (incoming.includes('#play=')) {
      // A draft would show a tester the solver's findings.
      location.assign(writeStudioLink(location.href, read, { play: true }));
    } else {
      onimport(read);
      toasts.show({
        message: `Opened ${read.title ? `“${read.title.slice(0, 80)}”` : 'the puzzle'} as a new draft.`,
      });
    }
  }

  /** Text that is meant for a field stays there. Files are always ours. */
  async function receive(event: Event, data: DataTransfer | null): Promise<void> {
    const [files, pasted] = [[...(data?.files ?? [])], data?.getData('text/plain') ?? ''];
    const isText = event.type === 'paste' ? !!pasted : !files.length;
    if (event.defaultPrevented || (isText ? isField(event) || !pasted.trim() : !files.length)) return;
    event.preventDefault();
    if (isText) return take(pasted);
    for (const file of files) {
      const content = await textOfFile(file).catch(() => undefined);
      if (content !== undefined) take(content, file.name);
      else toasts.show({ message: `${file.name} could not be read as a file.`, error: true });
    }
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

{#if depth > 0}<div class="drop"><p>Drop a puzzle file or link to open it</p></div>{/if}
<OpenDialog bind:open bind:text {onimport} />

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
