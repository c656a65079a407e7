// The part of docs/rules.md that lists the ready-made rules.
import { READY_MADE, READY_MADE_GROUPS, type ReadyMade } from '../src/lib/rules/ready-made/index.ts';
import { table } from './parts-reference.ts';

function row(rule: ReadyMade, size: number): string[] {
  const choices = rule.form(rule.initial, size).flatMap((field) => {
    if (typeof field === 'string') return [];
    const options = field.type === 'choice' && field.label !== 'Colour' ? Object.values(field.options) : [];
    const listed = options.map((words) => words.replace(/[.,]$/, '')).join('; ');
    return `**${field.label}**${listed && `: ${listed}`}.`;
  });
  return [rule.title, rule.define(rule.initial, size).sentence, choices.join(' ')];
}

export const readyMadeReference = (size: number): string[] => [
  '## Ready-made rules',
  'Each is a short form that writes a kind into the ruleset: a sentence, a look and a [formula](formulas.md), which ' +
    'you can then change. The rule is shown as the form first has it.',
  ...Object.entries(READY_MADE_GROUPS).flatMap(([group, title]) => {
    const rows = READY_MADE.filter((rule) => rule.group === group).map((rule) => row(rule, size));
    return rows.length ? [`### ${title}`, table(['Name', 'Rule', 'Choices'], rows)] : [];
  }),
];
