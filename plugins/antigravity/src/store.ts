import { readJsonLines, type ActivityEvent, type Services } from '@belay/sdk';
import { summariesOf, transcriptOf } from './home';
import type { Memory, TranscriptPlace } from './memory';
import { detailOf, fileWrittenBy } from './tools';

const CREATED = /Created conversation ([\w-]+)/;

export function conversationStore({ files, query, z }: Services) {
  const summarySchema = z.object({ title: z.string().nullable(), parent_conversation_id: z.string().nullable() });
  const stepSchema = z.object({
    type: z.string(),
    status: z.string().optional(),
    content: z.string().nullish(),
    tool_calls: z.array(z.object({ name: z.string(), args: z.unknown().optional() })).nullish(),
  });
  type Step = ReturnType<typeof stepSchema.parse>;

  /** A call has no id and no end of its own: it is over when the next step is written. */
  function meaningOf({ type, status = '', content, tool_calls }: Step, place: TranscriptPlace): ActivityEvent[] {
    const calls = tool_calls ?? [];
    const wasCutShort = type === 'USER_INPUT' || type === 'ERROR_MESSAGE' || /error|cancel/i.test(status);
    const paths = wasCutShort ? [] : place.writing;
    place.writing = calls.flatMap(({ name, args }) => fileWrittenBy(name, args) ?? []);

    const events: ActivityEvent[] = [{ type: 'toolEnded' }];
    if (paths.length > 0) events.push({ type: 'filesTouched', paths });
    if (type === 'USER_INPUT') events.push({ type: 'working' });
    for (const [index, { name, args }] of calls.entries())
      events.push({ type: 'toolStarted', tool: name, detail: detailOf(args), id: String(index) });
    if (type === 'PLANNER_RESPONSE' && content && calls.length === 0)
      events.push({ type: 'turnEnded', outcome: 'done' });
    return events;
  }

  async function summaryOf(store: string, id: string) {
    const sql = 'SELECT title, parent_conversation_id FROM conversation_summaries WHERE conversation_id = ?';
    const [row] = (await query(summariesOf(store), sql, [id])) ?? [];
    return summarySchema.optional().parse(row);
  }

  return {
    summaryOf,

    newEvents: async (store: string, place: TranscriptPlace) =>
      (await readJsonLines(files, transcriptOf(store, place.id), place, stepSchema)).flatMap((step) =>
        meaningOf(step, place),
      ),

    /** The latest conversation that the log has newly named, other than a sub-agent's. */
    async newlyCreated(store: string, log: NonNullable<Memory['log']>): Promise<string | undefined> {
      const read = await files.readLines(log.file, log.offset);
      let latest: string | undefined;
      for (const id of read?.lines.flatMap((line) => CREATED.exec(line)?.[1] ?? []) ?? []) {
        if (!(await summaryOf(store, id))?.parent_conversation_id) latest = id;
      }
      log.offset = read?.offset ?? log.offset;
      return latest;
    },
  };
}
