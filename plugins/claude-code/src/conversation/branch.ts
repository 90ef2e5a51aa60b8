import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { linesOf, parseJson, type Branch, type BranchRequest, type Services } from '@belay/sdk';

/** Of the lines outside the chain of messages. The rest hold queued prompts, later prompts, or the original's cost. */
const KEPT = ['mode', 'permission-mode', 'ai-title'];
/** 2.1.358 cuts a longer name short and adds a hash. It then finds the copy beside the original, as from a worktree. */
const MAX_SLUG_LENGTH = 200;

/** 2.1.358 ignores `--resume-session-at` in the TUI, so a branch is a shortened copy under an id of its own. */
export function branch({ files, z }: Services) {
  const lineSchema = z.record(z.string(), z.unknown());

  async function* copy({ conversation, before, cwd }: BranchRequest, sessionId: string) {
    for await (const text of linesOf(files, conversation.file)) {
      const line = text.startsWith('{"type":"api-request') ? undefined : parseJson(text, lineSchema);
      if (!line || !(line.uuid ?? KEPT.includes(String(line.type)))) continue;
      yield JSON.stringify({ ...line, sessionId, ...('cwd' in line && { cwd }) });
      if (before !== undefined && line.uuid === before) return;
    }
    if (before !== undefined) throw new Error(`${conversation.file} no longer holds the end of the turn before.`);
  }

  return (request: BranchRequest): Branch => {
    const id = randomUUID();
    const slug = request.cwd.replace(/[^a-z0-9]/gi, '-');
    const beside = path.dirname(request.conversation.file);
    const file = path.join(slug.length > MAX_SLUG_LENGTH ? beside : path.join(beside, '..', slug), `${id}.jsonl`);
    return { id, transcript: { file, lines: copy(request, id) } };
  };
}
