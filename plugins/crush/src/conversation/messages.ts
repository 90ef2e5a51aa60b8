import { parseJson, type ConversationEntry, type Services, type StoredConversation } from '@belay/sdk';
import { detailOf, fileWrittenBy } from '../tools';
import { turnEnd } from '../turn-end';

const MESSAGES_AT_A_TIME = 200;

const MESSAGES = `
  SELECT rowid AS position, role, parts, is_summary_message AS isSummary, created_at * 1000 AS at
  FROM messages WHERE session_id = ? AND rowid >= ? ORDER BY rowid LIMIT ${MESSAGES_AT_A_TIME + 1}`;

/** Rows grow in place, so the latest turn is read again from its prompt. */
interface State {
  next?: number;
  prompt?: number;
}

function schemas(z: Services['z']) {
  const text = z.string().optional();
  const data = z.object({
    ...{ text, id: text, name: text, input: text, tool_call_id: text, is_error: z.boolean().optional() },
    ...{ reason: text, message: text, details: text },
  });
  const number = z.number();
  return {
    rows: z.array(z.object({ position: number, role: z.string(), parts: z.string(), isSummary: number, at: number })),
    parts: z.array(z.object({ type: z.string(), data })),
  };
}

export function reader({ query, z }: Services) {
  const schema = schemas(z);
  type Row = ReturnType<typeof schema.rows.parse>[number];
  type Part = ReturnType<typeof schema.parts.parse>[number];

  function replyEntries({ type, data }: Part): ConversationEntry[] {
    const { text, id, name, input, tool_call_id, is_error, reason } = data;
    if (type === 'text' && text) return [{ type: 'said', text }];
    if (type === 'tool_result') return is_error && tool_call_id ? [{ type: 'toolFailed', id: tool_call_id }] : [];
    if (type === 'tool_call' && name) {
      const args = parseJson(input, z.unknown());
      const file = fileWrittenBy(name, args);
      return [{ type: 'tool', name, id, detail: detailOf(args), files: file ? [file] : [] }];
    }
    const [end] = type === 'finish' && reason && reason !== 'stop' ? turnEnd({ ...data, reason }, []) : [];
    if (end?.type !== 'turnEnded' || end.outcome === 'done') return [];
    return [{ type: 'stopped', outcome: end.outcome, reason: end.reason }];
  }

  function entriesOf({ position, role, isSummary, at }: Row, parts: Part[]): ConversationEntry[] {
    if (isSummary) return [{ type: 'compacted' }];
    if (role !== 'user') return parts.flatMap(replyEntries);
    const text = parts.flatMap(({ data }) => data.text ?? []).join('\n') || '[Attachment]';
    return [{ type: 'prompt', text, at, place: String(position) }];
  }

  return async ({ file, id }: StoredConversation, before: unknown) => {
    const { next, prompt } = (before ?? {}) as State;
    const rows = schema.rows.parse((await query(file, MESSAGES, [id, next ?? prompt ?? 0])) ?? []);
    const [following] = rows.splice(MESSAGES_AT_A_TIME);
    const parts = rows.map((row) => parseJson(row.parts, schema.parts));
    const latest = rows.findLast(({ role, isSummary }) => role === 'user' && !isSummary)?.position;
    return {
      entries: rows.flatMap((row, at) => entriesOf(row, parts[at] ?? [])),
      state: { next: following?.position, prompt: latest ?? prompt } satisfies State,
      more: following !== undefined,
      unknown: parts.filter((each) => !each).length,
    };
  };
}
