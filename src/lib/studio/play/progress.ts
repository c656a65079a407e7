import { Shelf } from '$lib/drafts/shelf.ts';
import type { Game } from '$lib/play/game.ts';
import { fitsGrid, GAME_VERSION, gameSchema, timeSchema } from '$lib/play/stored.ts';
import { Grid } from '$lib/puzzle/grid.ts';
import type { Puzzle } from '$lib/puzzle/puzzle.ts';
import * as v from 'valibot';

// Apart, so that a tab which only ran the clock never writes old marks over those of another tab.
const games = new Shelf('play', GAME_VERSION, gameSchema);
const times = new Shelf('play-time', 1, timeSchema);
const switches = new Shelf('play-switches', 1, v.boolean());

/** 64-bit FNV-1a. The browser's own digest is missing on a site served without TLS. */
function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

/** The saved state of one test. A draft's outlasts changes to its clues; a link's belongs to that very puzzle. */
export class Progress {
  private readonly keyOf: () => string;
  private readonly grid: Grid;

  /** A draft's id changes if it becomes a conflict copy. */
  constructor(puzzle: Puzzle, draft?: { readonly id: string }) {
    const link = draft ? '' : `link:${fingerprint(JSON.stringify(puzzle))}`;
    this.keyOf = () => (draft ? `${draft.id}:${puzzle.size}` : link);
    this.grid = Grid.of(puzzle.size);
  }

  async load(): Promise<{ game?: Game; time?: number; showsConflicts?: boolean }> {
    const [game, time, showsConflicts] = await Promise.all([
      games.get(this.keyOf()),
      times.get(this.keyOf()),
      switches.get('conflicts'),
    ]);
    return { game: game && fitsGrid(game, this.grid) ? game : undefined, time, showsConflicts };
  }

  saveGame(game: Game): Promise<void> {
    return games.set(this.keyOf(), game);
  }

  /** For every puzzle. */
  saveShowsConflicts(shows: boolean): Promise<void> {
    return switches.set('conflicts', shows);
  }

  saveTime(milliseconds: number): Promise<void> {
    return times.set(this.keyOf(), Math.round(milliseconds));
  }
}
