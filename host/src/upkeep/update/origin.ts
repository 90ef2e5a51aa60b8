import fs from 'node:fs';
import path from 'node:path';
import { BelayError } from '@belay/sdk';
import { z } from 'zod';
import type { Installation } from '../../home';

/** `scripts/origin.js` writes it. `source` is the git URL, or the folder in which the tarball was packed. */
const originSchema = z.object({
  kind: z.enum(['git', 'packed']),
  source: z.string(),
  commit: z
    .string()
    .regex(/^[0-9a-f]+$/)
    .nullable(),
  commits: z.array(z.object({ commit: z.string(), subject: z.string() })),
});
export type Origin = z.output<typeof originSchema>;

export const ORIGIN_FILE = 'dist/origin.json';

const manifestSchema = z.object({ name: z.string(), version: z.string(), bin: z.object({ belay: z.string() }) });

function parsed<Value>(schema: z.ZodType<Value>, json: string | undefined): Value | undefined {
  try {
    return schema.parse(JSON.parse(json ?? ''));
  } catch {
    return undefined;
  }
}

export const parseOrigin = (json: string | undefined) => parsed(originSchema, json);

/** The version in a `package.json`, which must be Belay's: npm would install any other package beside it. */
export function versionIn(manifest: string | undefined, source: string): string {
  const found = parsed(manifestSchema, manifest);
  if (found?.name === 'belay') return found.version;
  throw new BelayError(
    'invalid_input',
    `${source} does not hold Belay. Name its git URL, or a tarball from \`npm pack\`.`,
  );
}

export const isClone = (folder: string) => fs.existsSync(path.join(folder, '.git'));

/** What `npm install --global` was given as its prefix, if that is how this copy was installed. */
export function globalPrefix({ root }: Installation): string | undefined {
  return /^(.*)\/lib\/node_modules\/belay$/.exec(root)?.[1]?.replace(/^$/, '/');
}
