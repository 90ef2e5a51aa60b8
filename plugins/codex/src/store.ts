import path from 'node:path';
import { parseJson, type ActivityContext, type ActivityEvent, type Services } from '@belay/sdk';
import type { Memory } from './memory';
import { TITLES_FILE, titleSchema } from './titles';

/** The record of a failure is short and ends its turn, so it lies within this much of the rollout's end. */
const TAIL_BYTES = 32 * 1024;

/** What 0.177.3 tells only its own files. */
export function storeReader({ files, z }: Services) {
  const named = titleSchema(z);
  const failed = z.object({
    payload: z.object({
      type: z.literal('task_complete'),
      turn_id: z.string(),
      error: z.object({ message: z.string(), codex_error_info: z.unknown().optional() }),
    }),
  });
  const apiError = z.object({ error: z.object({ message: z.string() }) });

  return {
    /** The terminal's title has the name too, but cut short, and in a layout that the user can change. */
    async title({ conversationId, ...session }: ActivityContext): Promise<ActivityEvent[]> {
      const memory: Memory = session.memory;
      if (!memory.home || !conversationId) return [];
      const offset = memory.titles?.conversationId === conversationId ? memory.titles.offset : 0;
      const read = await files.readLines(path.join(memory.home, TITLES_FILE), offset);
      if (!read) return [];
      memory.titles = { conversationId, offset: read.offset };
      const latest = read.lines
        .filter((line) => line.includes(conversationId))
        .map((line) => parseJson(line, named))
        .findLast((entry) => entry?.id === conversationId);
      return latest ? [{ type: 'titleChanged', title: latest.thread_name }] : [];
    },

    /** A turn that fails fires no hook, and its status report does not tell a usage limit from any other error. */
    async failure(session: ActivityContext): Promise<ActivityEvent[]> {
      const memory: Memory = session.memory;
      const { id, rollout } = memory.turn ?? {};
      const size = rollout && (await files.stat(rollout))?.size;
      if (!rollout || !size) return [];
      const tail = await files.readLines(rollout, Math.max(0, size - TAIL_BYTES));
      const error = tail?.lines
        .filter((line) => line.includes('"task_complete"'))
        .map((line) => parseJson(line, failed)?.payload)
        .find((end) => end?.turn_id === id)?.error;
      if (!error) return [];
      delete memory.turn;
      const outcome = error.codex_error_info === 'usage_limit_exceeded' ? 'limited' : 'failed';
      // For a refused request, the message is the API's whole answer.
      return [
        { type: 'turnEnded', outcome, reason: parseJson(error.message, apiError)?.error.message ?? error.message },
      ];
    },
  };
}
