import { SourceMap } from 'node:module';
import type { Chunk } from './bundlers.ts';

/** A stretch of minified code, and the source file that it came from. */
export interface Span {
  readonly source: string;
  text: string;
}

const BUNDLER_CODE = "(the bundler's own code)";

/** Shortens a path to the form `engine/rules/classic.ts`. */
export function shortName(path: string): string {
  const match = /packages\/(\w+)\/src\/([^?]*)/.exec(path.replaceAll('\\', '/'));
  return match ? `${match[1]}/${match[2]}` : BUNDLER_CODE;
}

export function splitBySource({ code, map }: Chunk): Span[] {
  const sourceMap = map ? new SourceMap(JSON.parse(map)) : undefined;
  const spans: Span[] = [];
  code.split(/(?<=\n)/).forEach((text, line) => {
    for (let column = 0; column < text.length; column++) {
      const entry = sourceMap?.findEntry(line, column) ?? {};
      const source = shortName(('originalSource' in entry && String(entry.originalSource)) || '');
      const last = spans.at(-1);
      if (last?.source === source) last.text += text.charAt(column);
      else spans.push({ source, text: text.charAt(column) });
    }
  });
  return spans;
}
