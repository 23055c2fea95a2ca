/** The values of a pattern's `{name}` parts, or null when the path does not fit it. */
export function matchPattern(pattern: string, path: string): Record<string, string> | null {
  const match = new RegExp(`^${pattern.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)').replace(/\/$/, '')}/?$`).exec(path);
  try {
    const parts = Object.entries(match?.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]);
    return match && (Object.fromEntries(parts) as Record<string, string>);
  } catch {
    // A stray % is no address of ours.
    return null;
  }
}
