function pairsOf(name: string): Set<string> {
  return new Set([...name].map((_, at) => ` ${name.toLowerCase()}`.slice(at, at + 2)));
}

/** The name that shares the most pairs of letters with a mistyped one, if it shares over half. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  const own = pairsOf(typed);
  const likeness = (name: string): number => {
    const other = pairsOf(name);
    return (2 * [...own].filter((pair) => other.has(pair)).length) / (own.size + other.size);
  };
  return names.filter((name) => likeness(name) > 0.5).sort((a, b) => likeness(b) - likeness(a))[0];
}
