import type { Git } from '../git';

const USUALLY_GENERATED =
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum)$|\.(lock|min\.js|min\.css|js\.map|css\.map|pb\.go)$|_pb2\.py$/;

/** The files that a program wrote: by their `linguist-generated` attribute, or without one by their names. */
export async function generatedAmong(git: Git, checkout: string, paths: readonly string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const input = paths.map((path) => `${path}\0`).join('');
  const fields = (await git.read(checkout, ['check-attr', '-z', '--stdin', 'linguist-generated'], { input })).split(
    '\0',
  );
  return new Set(
    paths.filter((path, index) => {
      const value = fields[index * 3 + 2];
      return value === 'unspecified' ? USUALLY_GENERATED.test(path) : value === 'set' || value === 'true';
    }),
  );
}
