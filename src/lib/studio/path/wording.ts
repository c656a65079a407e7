import type { Answer } from '$lib/walkthrough/why.ts';

export function answerWords({ words, step }: Answer): string {
  if (step === 'open') return `${words}.`;
  return `${words} from ${step === 'start' ? 'the start' : `step ${step + 1}`}.`;
}
