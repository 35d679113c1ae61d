// Tests take their commands and code from the pages that print them, so the two cannot drift apart.
import { readFileSync } from 'node:fs';
import { fromRoot } from '../../scripts/paths.ts';

/** The code blocks of one language in a Markdown page. */
export function blocksIn(page: string, language: string): string[] {
  const blocks = readFileSync(fromRoot(page), 'utf8').matchAll(/^```(\w+)\n(.*?)\n```/gms);
  return [...blocks].filter(([, name]) => name === language).map(([, , code]) => code);
}

/** The first block of shell commands in a page that holds `text`. */
export function commandsIn(page: string, text: string): string {
  const block = blocksIn(page, 'sh').find((commands) => commands.includes(text));
  if (!block) throw new Error(`${page} prints no command with "${text}".`);
  return block;
}
