import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

const FRAME = { border: '1px solid var(--line)', borderRadius: 'var(--radius)' };

/** In the page's own colours, so that it follows the light and the dark theme. */
export const THEME: Extension = EditorView.theme({
  '&.cm-editor': { ...FRAME, background: 'var(--paper)' },
  '&.cm-focused': { outline: '2px solid var(--accent)', outlineOffset: '1px' },
  '.cm-scroller': { fontFamily: 'ui-monospace, monospace', lineHeight: '1.55' },
  '.cm-content': { minHeight: '84px', padding: '7px 2px', caretColor: 'var(--text)' },
  '.cm-placeholder': { color: 'var(--text-soft)' },
  '.cm-tooltip': {
    ...FRAME,
    maxWidth: 'min(420px, 86vw)',
    background: 'var(--panel)',
    boxShadow: 'var(--shadow)',
    fontSize: '13px',
  },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent-soft)', color: 'var(--text)' },
  '.cm-completionDetail': { margin: '0', color: 'var(--text-soft)', fontStyle: 'normal' },
  '.formula-help': { padding: '4px 8px', whiteSpace: 'pre-line' },
  '.formula-function, .formula-keyword': { color: 'var(--accent)' },
  '.formula-name': { color: 'var(--good)', fontWeight: '600' },
  '.formula-number, .formula-text': { color: 'var(--warn)' },
  '.formula-comment': { color: 'var(--text-soft)', fontStyle: 'italic' },
});
