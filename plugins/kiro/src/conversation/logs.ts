import { entriesIn, timeOf, type ConversationEntry, type ConversationPart, type Services } from '@belay/sdk';
import { detailOf, fileWrittenBy } from '../tools';

function toolEntry(name: string, id: string | undefined, input: unknown): ConversationEntry {
  const file = fileWrittenBy(name, input);
  return { type: 'tool', name, id, detail: detailOf(input), files: file ? [file] : [] };
}

/** The lines of V2 (2.21.0) and of V3 (2.35.1), which have no field in common. */
export function parser({ z }: Services) {
  const text = z.string().optional();
  const anything = z.unknown().optional();
  const toolUse = z.object({ name: z.string(), toolUseId: text, input: anything });
  const v2 = z.object({
    kind: z.string(),
    data: z.object({ content: z.array(z.object({ kind: z.string(), data: anything })).default([]) }),
  });
  const v3 = z.object({
    timestamp: text,
    payload: z.object({
      ...{ type: z.string(), operationType: text, content: text.catch(undefined), stopReason: text },
      ...{ toolName: text, toolCallId: text, args: anything, status: text },
    }),
  });

  function v2Entries({ kind, data: { content } }: ReturnType<typeof v2.parse>): ConversationEntry[] {
    const words = content.flatMap((each) => (each.kind === 'text' && typeof each.data === 'string' ? each.data : []));
    if (kind === 'Prompt') return [{ type: 'prompt', text: words.join('\n') || '[Attachment]' }];
    if (kind !== 'AssistantMessage') return [];
    const calls = content.flatMap((each) => (each.kind === 'toolUse' && toolUse.safeParse(each.data).data) || []);
    return [
      { type: 'said', text: words.join('\n') },
      ...calls.map(({ name, toolUseId, input }) => toolEntry(name, toolUseId, input)),
    ];
  }

  function v3Entries({ timestamp, payload }: ReturnType<typeof v3.parse>): ConversationEntry[] {
    const { type, operationType, content, toolName, toolCallId: id, args, status = '', stopReason } = payload;
    if (type === 'user' && content) return [{ type: 'prompt', text: content, at: timeOf(timestamp) }];
    if (type === 'assistant' && operationType === 'Say' && content) return [{ type: 'said', text: content }];
    if (type === 'tool_call' && toolName) return [toolEntry(toolName, id, args)];
    if (type === 'tool_result' && id && /fail|error|denied|cancel/i.test(status)) return [{ type: 'toolFailed', id }];
    return type === 'turn_end' && stopReason === 'cancelled' ? [{ type: 'stopped', outcome: 'interrupted' }] : [];
  }

  const lineSchema = z.union([v3, v2]);
  return (records: unknown[]): ConversationPart =>
    entriesIn(records, lineSchema, (line) => ('payload' in line ? v3Entries(line) : v2Entries(line)));
}
