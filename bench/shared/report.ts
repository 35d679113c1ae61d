/** One line of a benchmark's table: column headings and their text. */
export type Row = Readonly<Record<string, string>>;

export interface Benchmark {
  /** Selects it on the command line. */
  readonly name: string;
  readonly title: string;
  run(): Promise<readonly Row[]>;
}

export function formatCount(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function formatRatio(value: number, base: number): string {
  return `${(value / base).toFixed(2)}×`;
}

/** A Markdown table, padded so that it also reads well in a terminal. */
export function formatTable(rows: readonly Row[]): string {
  const headings = [...new Set(rows.flatMap(Object.keys))];
  const body = rows.map((row) => headings.map((heading) => row[heading] ?? ''));
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...body.map((cells) => cells[column]?.length ?? 0)),
  );
  return [headings, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)))
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
