import { gzipSync } from 'node:zlib';
import type { Chunk } from './bundlers.ts';
import { type Span, splitBySource } from './source-map.ts';

export interface Share {
  readonly source: string;
  readonly minified: number;
  /** What the gzipped size would lose without this file. Shares add up to less than the whole. */
  readonly gzipped: number;
}

/** Each file travels by itself, so each is compressed by itself. */
export function gzippedSize(files: readonly string[]): number {
  return files.reduce((sum, text) => sum + gzipSync(text, { level: 9 }).length, 0);
}

function textOf(spans: readonly Span[]): string {
  return spans.map((span) => span.text).join('');
}

/** What each source file adds to the chunks, the largest first. */
export function sharesOf(chunks: readonly Chunk[]): Share[] {
  const files = chunks.map(splitBySource);
  const whole = gzippedSize(files.map(textOf));
  const sources = new Set(files.flat().map((span) => span.source));
  const shares = [...sources].map((source) => {
    const own = files.flat().filter((span) => span.source === source);
    const rest = files.map((spans) => textOf(spans.filter((span) => span.source !== source)));
    return { source, minified: Buffer.byteLength(textOf(own)), gzipped: whole - gzippedSize(rest) };
  });
  return shares.sort((a, b) => b.gzipped - a.gzipped);
}

export function formatBytes(bytes: number): string {
  return bytes.toLocaleString('en');
}

export function formatShares(shares: readonly Share[]): string {
  const rows = shares.map(
    ({ source, minified, gzipped }) =>
      `${formatBytes(gzipped).padStart(9)} ${formatBytes(minified).padStart(9)}  ${source}`,
  );
  return ['  gzipped  minified  source', ...rows].join('\n');
}
