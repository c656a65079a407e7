import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importOrder } from './scripts/import-order.js';

const BROWSER_LAYERS = ['src/lib/studio/**', 'src/lib/drafts/**'];
const BROWSER_GLOBALS = ['window', 'document', 'navigator', 'location', 'localStorage', 'indexedDB'];

export default defineConfig(
  { ignores: ['.svelte-kit', 'dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**/*.{ts,svelte}', 'workers/**/*.ts', 'bench/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/lib/**/*.{ts,svelte}'],
    plugins: { omino: { rules: { 'import-order': importOrder } } },
    rules: { 'omino/import-order': 'error' },
  },
  {
    // The worker, the command and the tests run this code, so it may lean on neither a page nor Node.
    files: ['src/lib/**/*.ts'],
    ignores: BROWSER_LAYERS,
    rules: {
      'no-restricted-globals': ['error', ...BROWSER_GLOBALS, 'process', 'Buffer'],
      'no-restricted-imports': [
        'error',
        { patterns: ['svelte', 'svelte/*', '$app/*', '$lib/*', 'node:*', '**/studio/**', '**/drafts/**'] },
      ],
    },
  },
  {
    // The engine knows items, options and facts, and nothing of sudoku.
    files: ['src/lib/engine/**/*.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns: ['../*', '$*', 'node:*', 'svelte*'] }] },
  },
);
