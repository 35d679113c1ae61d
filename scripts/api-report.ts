// Usage: npm run api [-- --update]
// Compares the built public types with the reports in api/, or writes the reports again.
import { parseArgs } from 'node:util';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { PUBLIC_ENTRIES } from './packages.ts';
import { fromRoot } from './paths.ts';

const { update } = parseArgs({ options: { update: { type: 'boolean' } } }).values;
const quiet = { logLevel: ExtractorLogLevel.None };

for (const { folder, name } of PUBLIC_ENTRIES) {
  const report = name === 'index' ? folder : `${folder}-${name}`;
  const types = fromRoot('packages', folder, 'dist', `${name}.d.ts`);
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
        reportFileName: report,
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
      `The types differ from api/${report}.api.md. If that is meant: npm run api -- --update`,
    );
    process.exitCode = 1;
  }
}
