import { writePuzzleFile } from '$lib/formats/omino/file.ts';
import type { Puzzle } from '$lib/puzzle/puzzle.ts';

export function downloadFile(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadText(name: string, text: string): void {
  downloadFile(name, new Blob([text], { type: 'application/json' }));
}

export function downloadPuzzle(puzzle: Puzzle): void {
  downloadText(`${puzzle.title || 'puzzle'}.json`, writePuzzleFile(puzzle));
}
