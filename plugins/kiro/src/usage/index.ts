import path from 'node:path';
import { filesEndingIn, parseJson, tally, type Part, type UsageBatch, type UsageReading } from '@belay/sdk';
import { homeOf } from '../home';

const V3_LOG = 'messages.jsonl';

interface V2Memory {
  /** For each turn, the model that was current when it was first read. The document names no other. */
  models?: (string | null)[];
}

const sumOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

export const usage: Part<'usage'> = {
  notes: { usage: 'Kiro records the credits of each turn, and neither tokens nor money.' },
  rungs({ files, z }) {
    const text = z
      .string()
      .nullish()
      .transform((value) => value ?? undefined);
    const v2Schema = z.object({
      session_id: z.string(),
      cwd: text,
      title: text,
      updated_at: text,
      session_state: z
        .object({
          rts_model_state: z.object({ model_info: z.object({ model_id: text }).nullish() }).nullish(),
          conversation_metadata: z.object({ user_turn_metadatas: z.array(z.unknown()).nullish() }).nullish(),
        })
        .nullish(),
    });
    const v2TurnSchema = z.object({
      end_timestamp: text.catch(undefined),
      metering_usage: z.array(z.object({ value: z.number(), unit: z.string() })).default([]),
    });
    const v3Schema = z.object({ title: text, modelId: text, workspacePaths: z.array(z.string()).default([]) });
    const v3LineSchema = z.object({
      id: z.string(),
      timestamp: z.string(),
      payload: z.object({ promptTurnSummaries: z.array(z.object({ usage: z.number(), unit: z.string() })) }),
    });

    /** V2 rewrites one document for each conversation (2.21.0). A turn without a time keeps the one first seen. */
    async function readV2({ source, memory: notes }: UsageBatch): Promise<UsageReading> {
      const memory: V2Memory = notes;
      const saved = parseJson((await files.readText(source.path))?.replace(/^\uFEFF/, ''), v2Schema);
      if (!saved) throw new Error('it is not a whole Kiro conversation');
      const { session_id: id, cwd, title, updated_at = '', session_state: state } = saved;
      const savedAt = Date.parse(updated_at) || ((await files.stat(source.path))?.modifiedAt ?? 0);
      const turns = state?.conversation_metadata?.user_turn_metadatas ?? [];
      const current = state?.rts_model_state?.model_info?.model_id ?? null;
      const models = turns.map((_, index) => memory.models?.[index] ?? current);
      memory.models = models;
      let turn = 0;
      const found = tally(turns, (record, { responses }) => {
        turn++;
        const { end_timestamp = '', metering_usage } = v2TurnSchema.parse(record);
        const spent = metering_usage.filter(({ unit }) => unit === 'credit').map(({ value }) => value);
        responses.push({
          id: `${id}:${turn}`,
          conversationId: id,
          at: Date.parse(end_timestamp) || savedAt,
          model: models[turn - 1] ?? undefined,
          credits: spent.length > 0 ? sumOf(spent) : undefined,
        });
      });
      return { ...found, conversations: [{ id, cwd, title }] };
    }

    /** V3 logs a summary after each turn, and names only the current model (2.35.1). */
    async function readV3({ source, records }: UsageBatch): Promise<UsageReading> {
      const folder = path.dirname(source.path);
      const id = path.basename(folder);
      const about = parseJson(await files.readText(path.join(folder, 'session.json')), v3Schema);
      const found = tally(records, (record, { responses }) => {
        const line = v3LineSchema.parse(record);
        const spent = line.payload.promptTurnSummaries.filter(({ unit }) => unit === 'credit');
        responses.push({
          id: `${line.id}:${line.timestamp}`,
          conversationId: id,
          at: Date.parse(line.timestamp),
          model: about?.modelId,
          credits: spent.length > 0 ? sumOf(spent.map(({ usage }) => usage)) : undefined,
        });
      });
      return { ...found, conversations: [{ id, cwd: about?.workspacePaths[0], title: about?.title }] };
    }

    return {
      usage: {
        async sources({ env }, id = '') {
          const sessions = path.resolve(homeOf({ env }), 'sessions');
          const v2 = await filesEndingIn(files, path.join(sessions, 'cli'), '.json', 0);
          const v3 = await filesEndingIn(files, sessions, V3_LOG, 2);
          return [
            ...v2.map((file) => ({ path: file })),
            ...v3.map((file) => ({ path: file, markers: ['"usage_summary"'] })),
          ].filter((source) => source.path.includes(id));
        },
        read: (batch) => (batch.source.markers ? readV3(batch) : readV2(batch)),
      },
    };
  },
};
