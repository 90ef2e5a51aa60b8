import { mapInSlices } from '../base';
import type { Git } from '../git';

const USUALLY_GENERATED =
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum)$|\.(lock|min\.js|min\.css|js\.map|css\.map|pb\.go)$|_pb2\.py$/;

/** The files that a program wrote: by their `linguist-generated` attribute, or without one by their names. */
export async function generatedAmong(git: Git, checkout: string, paths: readonly string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const input = `${paths.join('\0')}\0`;
  const output = await git.read(checkout, ['check-attr', '-z', '--stdin', 'linguist-generated'], { input });
  const generated = new Set<string>();
  await mapInSlices(output.matchAll(/([^\0]+)\0[^\0]+\0([^\0]*)\0/g), ([, path = '', value]) => {
    if (value === 'unspecified' ? USUALLY_GENERATED.test(path) : value === 'set' || value === 'true')
      generated.add(path);
  });
  return generated;
}
