// Usage: npm run api [-- --update]
// Compares the built public types with the reports in api/, or writes the reports again.
import { parseArgs } from 'node:util';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { fromRoot } from './paths.ts';

const REPORTS = {
  engine: ['engine', 'index'],
  'engine-bot': ['engine', 'bot'],
  'engine-replay': ['engine', 'replay'],
  'engine-match': ['engine', 'match'],
  'engine-variants': ['engine', 'variants'],
  react: ['react', 'index'],
  'react-features': ['react', 'features'],
} as const;

const { update } = parseArgs({ options: { update: { type: 'boolean' } } }).values;
const quiet = { logLevel: ExtractorLogLevel.None };

for (const [name, [folder, entry]] of Object.entries(REPORTS)) {
  const types = fromRoot('packages', folder, 'dist', `${entry}.d.ts`);
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: fromRoot('packages', folder, 'package.json'),
    configObject: {
      projectFolder: fromRoot('packages', folder),
      mainEntryPointFilePath: types,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          files: [types],
          compilerOptions: { strict: true, target: 'es2022', module: 'preserve', types: [] },
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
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
  const { succeeded } = Extractor.invoke(config, {
    localBuild: !!update,
    printApiReportDiff: true,
  });
  if (!succeeded) {
    console.error(
      `The types differ from api/${name}.api.md. If that is meant: npm run api -- --update`,
    );
    process.exitCode = 1;
  }
}
