import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { linesOf, parseJson, type Branch, type BranchRequest, type Environment, type Services } from '@belay/sdk';

/** The name under which 18.2.3 files a folder's conversations, and so where its own picker looks. */
function slugOf(cwd: string, { HOME = '/', TMPDIR = '/tmp' }: Environment): string {
  const dashed = (folder: string) => folder.replace(/[/\\:]/g, '-');
  const [inHome, inTemp] = [path.relative(HOME, cwd), path.relative(TMPDIR, cwd)];
  if (!inHome.startsWith('..')) return `-${dashed(inHome)}`;
  return inTemp.startsWith('..') ? `-${dashed(cwd)}--` : `-tmp${inTemp && '-'}${dashed(inTemp)}`;
}

/** A shortened copy, with the header that `--fork` would give it. omp goes on from a file's last entry. */
export function branch(
  { files, clock, z }: Services,
  { conversation, before, cwd }: BranchRequest,
  { store, env }: { store: string; env: Environment },
): Branch {
  const lineSchema = z.record(z.string(), z.unknown());
  const header = { id: randomUUID(), timestamp: new Date(clock.now()).toISOString(), cwd };

  async function* copy() {
    for await (const text of linesOf(files, conversation.file)) {
      const line = parseJson(text, lineSchema);
      if (!line) continue;
      yield line.type === 'session' ? JSON.stringify({ ...line, ...header, parentSession: line.id }) : text;
      if (before !== undefined && line.id === before) return;
    }
    if (before !== undefined) throw new Error(`${conversation.file} no longer holds the end of the turn before.`);
  }

  const file = path.join(store, slugOf(cwd, env), `${header.timestamp.replace(/[:.]/g, '-')}_${header.id}.jsonl`);
  return { id: file, transcript: { file, lines: copy() } };
}
