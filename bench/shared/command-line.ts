/** The entries that the command line names, or all of them if it names none. */
export function chooseNamed<T>(
  table: Readonly<Record<string, T>>,
  names = process.argv.slice(2),
): [string, T][] {
  for (const name of names) {
    if (!Object.hasOwn(table, name)) {
      console.error(`Each name must be one of ${Object.keys(table).join(', ')}, but got ${name}.`);
      process.exit(1);
    }
  }
  return Object.entries(table).filter(([name]) => !names.length || names.includes(name));
}
