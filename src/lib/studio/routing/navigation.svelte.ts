import { newId } from '$lib/drafts/lineage.ts';
import { loadDraft, salvageDraft } from '$lib/drafts/recovery.ts';
import { readStudioLink, writeStudioLink } from '$lib/formats/omino/link.ts';
import type { Puzzle } from '$lib/puzzle/puzzle.ts';
import { downloadPuzzle } from '../draft/download.ts';
import { OpenDraft } from '../draft/open-draft.svelte.ts';
import type { IncomingPuzzle } from './incoming.ts';
import { toasts } from '../ui/toasts.svelte.ts';
import { persistence } from '../draft/persistence.svelte.ts';
import { reportFailure } from '../ui/report.ts';

export type View =
  | { readonly is: 'loading' | 'library' }
  | { readonly is: 'draft' | 'test'; readonly draft: OpenDraft }
  | { readonly is: 'play'; readonly puzzle: Puzzle };

/** A draft is shown in the workspace, or in its setter's own play-test. */
type DraftView = 'draft' | 'test';

export const addressOf = (id: string, view: DraftView = 'draft'): string => `#${view}=${id}`;

/** What the page shows follows from the address's fragment: the library, a draft, or a studio link. */
export class Navigation {
  view: View = $state.raw({ is: 'loading' });

  get draft(): OpenDraft | undefined {
    return 'draft' in this.view ? this.view.draft : undefined;
  }

  /** Opens a puzzle as a new draft. It opens even if the browser will not store it. */
  start(puzzle: Puzzle): void {
    location.hash = addressOf(this.begin(puzzle).id);
  }

  /** Opens a puzzle from outside. A draft would show a tester the solution, so theirs goes to play-test. */
  receive({ puzzle, play }: IncomingPuzzle): void {
    if (play) location.assign(writeStudioLink(location.href, puzzle, { play }));
    else this.start(puzzle);
  }

  leave(): void {
    location.hash = '';
  }

  switchTo(view: DraftView): void {
    if (this.draft) location.hash = addressOf(this.draft.id, view);
  }

  /** Shows what the address names. */
  async follow(): Promise<void> {
    const { hash } = location;
    const [, is, id] = (/^#(draft|test)=(.*)$/.exec(hash) ?? []) as [string?, DraftView?, string?];
    try {
      if (!is || id === undefined) this.openLink(hash);
      else if (id !== this.draft?.id) await this.open(id, is);
      else if (is !== this.view.is) this.view = { is, draft: this.draft };
    } catch (error) {
      reportFailure('This could not be opened.', error);
      this.show({ is: 'library' });
      location.replace('#');
    }
  }

  private openLink(hash: string): void {
    const link = readStudioLink(hash);
    if (!link) this.show({ is: 'library' });
    else if (link.play) this.show({ is: 'play', puzzle: link.puzzle });
    // In the link's place, so that neither Back nor a reload makes a second draft of it.
    else location.replace(addressOf(this.begin(link.puzzle).id));
  }

  private async open(id: string, is: DraftView): Promise<void> {
    const loaded = await loadDraft(id).catch(async (error: unknown) => {
      const draft = await salvageDraft(id);
      if (!draft) throw error;
      toasts.show({
        message: "That draft's history is damaged, so this is a copy of its puzzle.",
        error: true,
      });
      return { draft };
    });
    if (location.hash !== addressOf(id, is)) return;
    if (loaded) return this.show({ is, draft: new OpenDraft(loaded.draft.id, loaded) });
    toasts.show({ message: 'That draft is not in this browser. To share one, use Export.', error: true });
    location.replace('#');
  }

  private begin(puzzle: Puzzle): OpenDraft {
    const draft = new OpenDraft(newId(), { puzzle, assumptions: [] });
    this.show({ is: 'draft', draft });
    void persistence.request();
    return draft;
  }

  private show(view: View): void {
    if (this.draft) void warnIfUnsaved(this.draft);
    this.view = view;
    scrollTo(0, 0);
    void this.draft?.save();
  }
}

async function warnIfUnsaved(draft: OpenDraft): Promise<void> {
  const { puzzle } = draft;
  await draft.save();
  if (!draft.atRisk) return;
  toasts.show({
    message: `“${puzzle.title || 'Untitled'}” is not saved. Download it now, or it will be lost.`,
    error: true,
    action: { label: 'Download', run: () => downloadPuzzle(puzzle) },
  });
}
