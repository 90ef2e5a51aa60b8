const numbersOf = (version: string) => (/\d+(\.\d+)*/.exec(version)?.[0] ?? '').split('.').map(Number);

/** Compares number by number, which suits dates such as `2026.07.20` too. An unknown version counts as current. */
export function versionAtLeast(version: string | undefined, wanted: string): boolean {
  if (version === undefined) return true;
  const have = numbersOf(version);
  const differences = numbersOf(wanted).map((number, place) => (have[place] ?? 0) - number);
  return (differences.find((difference) => difference !== 0) ?? 0) >= 0;
}
