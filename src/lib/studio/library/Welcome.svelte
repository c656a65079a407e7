<script lang="ts">
  import { count } from '$lib/counting/count.ts';
  import { describeCount } from '$lib/wording/verdict.ts';
  import { parsePuzzle } from '$lib/formats/omino/file.ts';
  import { Board } from '$lib/rules/board.ts';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import example from '../../../../examples/kropkiomino-6x6.json';
  import Picture from '../grid/Picture.svelte';

  // Small enough to solve here, without a worker.
  const board = new Board(parsePuzzle(example));
  const result = count(board, { limit: 2 });
</script>

<section aria-labelledby="welcome-heading">
  <div>
    <h2 id="welcome-heading"><span>Set sudoku with a <em>tiling hidden inside</em></span></h2>
    <p class="soft">
      Place a clue and see at once how many solutions are left, what is forced and what to add next. Then
      publish to SudokuPad, f&#8209;puzzles or Penpa+.
    </p>
    <p class="hint soft">Have a puzzle already? Paste its link, or drop its file, anywhere on this page.</p>
  </div>
  <figure aria-label="A Kropkiomino beside its solution">
    <div class="sheet puzzle"><Picture {board} /></div>
    <div class="sheet solution">
      <Picture {board} solution={result.first} />
      <span class="verdict"><CircleCheck size={15} /> {describeCount(result)}</span>
    </div>
  </figure>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 460px);
    align-items: center;
    gap: 24px 48px;
    padding-top: 8px;
  }

  h2 span {
    display: block;
    font-size: clamp(30px, 4vw, 46px);
    font-weight: 720;
    line-height: 1.08;
    letter-spacing: -0.03em;
  }

  em {
    display: block;
    color: var(--accent);
    font-style: normal;
  }

  p {
    max-width: 520px;
    margin-top: 16px;
    font-size: 16px;
  }

  .hint {
    margin-top: 10px;
    font-size: 13px;
  }

  figure {
    display: flex;
    align-items: start;
    margin: 0 8px;
  }

  .sheet {
    position: relative;
    flex: 1;
    padding: 8px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--paper);
    box-shadow: 0 10px 30px light-dark(#1c1e241c, #00000070);
  }

  .puzzle {
    rotate: -3deg;
  }

  .solution {
    margin: 24px 0 0 -6px;
    rotate: 2.5deg;
  }

  .verdict {
    position: absolute;
    top: -18px;
    right: 14px;
    display: flex;
    align-items: center;
    gap: 5px;
    padding: 2px 11px 2px 7px;
    border: 1px solid var(--good);
    border-radius: 20px;
    background: var(--good-soft);
    color: var(--good);
    font-weight: 650;
  }

  @media (width < 860px) {
    section {
      grid-template-columns: minmax(0, 520px);
    }
  }
</style>
