// Usage: npm run size [-- --brief]
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { BUDGETS, type Budget, ONLY_WHEN_USED } from './budgets.ts';
import { BUNDLERS, firstLoad } from './bundlers.ts';
import { installPackages } from './install.ts';
import { formatBytes, formatShares, gzippedSize, sharesOf } from './report.ts';

const { brief } = parseArgs({ options: { brief: { type: 'boolean' } } }).values;
const summary: string[] = [];
const faults: string[] = [];

async function checkBudget(app: string, { name, from, maxBytes }: Budget): Promise<void> {
  const entry = join(app, `${name}.js`);
  await writeFile(entry, `import { ${name} } from '${from}';\nglobalThis.used = ${name};\n`);
  for (const [bundler, bundle] of Object.entries(BUNDLERS)) {
    const title = `${name}, by ${bundler}`;
    const chunks = await bundle(entry);
    const first = firstLoad(chunks);
    const bytes = gzippedSize(first.map((chunk) => chunk.code));
    const later = gzippedSize(chunks.map((chunk) => chunk.code)) - bytes;
    const shares = sharesOf(first);

    if (!brief) console.log(`${title}\n${formatShares(shares)}\n`);
    summary.push(
      `${title}: ${formatBytes(bytes)} of ${formatBytes(maxBytes)} bytes at first load` +
        ` (files: ${first.length}), ${formatBytes(later)} more on demand`,
    );
    if (bytes > maxBytes) faults.push(`${title} is ${formatBytes(bytes - maxBytes)} bytes over.`);
    if (!shares.some(({ source }) => source.startsWith('engine/'))) {
      faults.push(`${title} could not be traced to its source files.`);
    }
    for (const { source } of shares) {
      if (ONLY_WHEN_USED.some((start) => source.startsWith(start))) {
        faults.push(`${title} has ${source} in its first load.`);
      }
    }
  }
}

const app = await mkdtemp(join(tmpdir(), 'minofall-size-'));
try {
  const sources = await installPackages(app);
  for (const start of ONLY_WHEN_USED) {
    if (sources.some((source) => source.startsWith(start))) continue;
    faults.push(`No source file begins with ${start}. Correct it in scripts/size/budgets.ts.`);
  }
  for (const budget of BUDGETS) await checkBudget(app, budget);
} finally {
  await rm(app, { recursive: true });
}

console.log([...summary, ...faults].join('\n'));
process.exitCode = faults.length ? 1 : 0;
