const MAX_LENGTH = 120;

/** What a tool call is about, in one short line: the first of these values from its input that is text. */
export function toolDetail(candidates: readonly unknown[]): string | undefined {
  const line = candidates
    .map((each) => (typeof each === 'string' ? each.trim().replace(/\s+/g, ' ') : ''))
    .find(Boolean);
  return line && line.length > MAX_LENGTH ? `${line.slice(0, MAX_LENGTH - 1)}…` : line;
}
