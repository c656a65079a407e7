// `npm run bench` runs the benchmarks that need no browser; `-- NAME…` runs those named, and `-- all` every one.
import { cpus } from 'node:os';
import { benchClicks } from './clicks.ts';
import { benchDrafts } from './drafts.ts';
import { benchClassics, benchLayla, benchLaylaPeers, benchSketches, benchWild } from './engine.ts';
import { benchFeel } from './feel.ts';
import { benchFormulas, benchHidden } from './formulas.ts';
import { benchGenerate } from './generate.ts';
import { benchGrades } from './grades.ts';
import { benchGuidance } from './guidance.ts';
import { benchHalfSet } from './half-set.ts';
import { benchPath } from './path.ts';
import { benchShading } from './shading.ts';
import { benchThreads } from './threads.ts';

const BENCHMARKS: Record<string, () => void | Promise<void>> = {
  layla: benchLayla,
  sketches: benchSketches,
  classics: benchClassics,
  peers: benchLaylaPeers,
  wild: benchWild,
  'half-set': benchHalfSet,
  hidden: benchHidden,
  formulas: benchFormulas,
  shading: benchShading,
  guidance: benchGuidance,
  generate: benchGenerate,
  grades: benchGrades,
  path: benchPath,
  threads: benchThreads,
  feel: benchFeel,
  clicks: benchClicks,
  drafts: benchDrafts,
};
/** These drive Chromium on the built site. */
const IN_BROWSER = ['feel', 'clicks', 'drafts'];

const all = Object.keys(BENCHMARKS);
const named = process.argv.slice(2).flatMap((name) => (name === 'all' ? all : name));
const unknown = named.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${all.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of named.length ? named : all.filter((each) => !IN_BROWSER.includes(each))) {
  console.log(`\n${name}`);
  await BENCHMARKS[name]();
}
