// Usage: npm run api [-- --update]
// Compares the built public types with the reports in api/, or writes the reports again.
import { parseArgs } from 'node:util';
import {
  CompilerState,
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
} from '@microsoft/api-extractor';
import { distOf, type Entry, PUBLIC_ENTRIES } from './packages.ts';
import { fromRoot } from './paths.ts';

const { update } = parseArgs({ options: { update: { type: 'boolean' } } }).values;
const quiet = { logLevel: ExtractorLogLevel.None };

const typesOf = ({ folder, name }: Entry): string => distOf(folder, `${name}.d.ts`);

function configOf(entry: Entry): ExtractorConfig {
  const { folder, name } = entry;
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: fromRoot('packages', folder, 'package.json'),
    configObject: {
      projectFolder: fromRoot('packages', folder),
      mainEntryPointFilePath: typesOf(entry),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          files: PUBLIC_ENTRIES.map(typesOf),
          compilerOptions: { strict: true, target: 'es2022', module: 'preserve', types: [] },
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name === 'index' ? folder : `${folder}-${name}`,
        reportFolder: fromRoot('api'),
        reportTempFolder: fromRoot('test-results/api'),
        // A type that is not exported still shapes those that are.
        includeForgottenExports: true,
      },
      messages: {
        extractorMessageReporting: { default: quiet },
        tsdocMessageReporting: { default: quiet },
      },
    },
  });
}

// The entries share one compiler, since starting it takes most of the time.
let compilerState: CompilerState | undefined;

for (const entry of PUBLIC_ENTRIES) {
  const config = configOf(entry);
  compilerState ??= CompilerState.create(config);
  const options = { compilerState, localBuild: !!update, printApiReportDiff: true };
  if (!Extractor.invoke(config, options).succeeded) {
    console.error(
      `The types of ${entry.specifier} differ from their report. If that is meant: npm run api -- --update`,
    );
    process.exitCode = 1;
  }
}
