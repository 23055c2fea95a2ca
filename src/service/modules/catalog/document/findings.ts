export type Path = readonly (string | number)[];

export interface Finding {
  /** The keys that lead to it in the document. */
  path: Path;
  message: string;
}

/** An error refuses the document; a warning names what an owner probably did not mean. */
export class Findings {
  readonly errors: Finding[] = [];
  readonly warnings: Finding[] = [];

  fail(path: Path, message: string): void {
    this.errors.push({ path, message });
  }

  warn(path: Path, message: string): void {
    this.warnings.push({ path, message });
  }
}

/** The entries whose key an earlier one has, each with its index. */
export function repeatsIn<Entry>(entries: readonly Entry[], keyOf: (entry: Entry) => string): [number, Entry][] {
  const seen = new Set<string>();
  return [...entries.entries()].filter(([, entry]) => seen.has(keyOf(entry)) || !seen.add(keyOf(entry)));
}
