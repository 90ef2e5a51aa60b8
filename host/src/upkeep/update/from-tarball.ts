import { BelayError, messageOf } from '@belay/sdk';
import { list } from 'tar';
import type { Candidate } from './candidate';
import { ORIGIN_FILE, parseOrigin, versionIn } from './origin';

async function readFrom(tarball: string, names: string[]): Promise<(string | undefined)[]> {
  const texts = new Map<string, Promise<Buffer>>();
  const paths = names.map((name) => `package/${name}`);
  await list(
    { file: tarball, strict: true, onReadEntry: (entry) => void texts.set(entry.path, entry.concat()) },
    paths,
  );
  return Promise.all(paths.map(async (each) => (await texts.get(each))?.toString()));
}

export async function fromTarball(tarball: string, installed: string | null): Promise<Candidate> {
  const [manifest, record] = await readFrom(tarball, ['package.json', ORIGIN_FILE]).catch((cause: unknown) => {
    const message = `${tarball} is no tarball (${messageOf(cause)}). Name one that \`npm pack\` made.`;
    throw new BelayError('invalid_input', message, { cause });
  });
  const commits = parseOrigin(record)?.commits ?? [];
  const newer = commits.findIndex(({ commit }) => commit === installed);
  return {
    source: tarball,
    to: versionIn(manifest, tarball),
    available: newer !== 0,
    changes: commits.slice(0, Math.max(newer, 0)).map(({ subject }) => subject),
    prepare: () => Promise.resolve(tarball),
  };
}
