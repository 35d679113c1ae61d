#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { faultsOf } from './languages/faults';

const HELP = `Usage: minofall-check-language <file.json>...

Names each missing or unknown message, placeholder and plural form of a translation.
The template is translations/en.json, in the built files of this package.`;

/** What went wrong, by the `code` of Node's error. */
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'is a folder, not a file',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'is not saved as UTF-8',
};

function faultsIn(file: string): string[] {
  let language: unknown;
  try {
    // The decoder drops a byte order mark, which some editors write.
    language = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)));
  } catch (error) {
    if (error instanceof SyntaxError) return [`is not valid JSON: ${error.message}`];
    const { code = '', message } = error as NodeJS.ErrnoException;
    return [CAUSES[code] ?? `cannot be read: ${message}`];
  }
  return faultsOf(language);
}

const files = process.argv.slice(2);
const asksForHelp = files.includes('--help') || files.includes('-h');

if (asksForHelp || !files.length) {
  console.log(HELP);
  process.exitCode = asksForHelp ? 0 : 1;
} else {
  for (const file of files) {
    const faults = faultsIn(file);
    for (const line of faults.length ? faults : ['no faults']) console.log(`${file}: ${line}`);
    if (faults.length) process.exitCode = 1;
  }
}
