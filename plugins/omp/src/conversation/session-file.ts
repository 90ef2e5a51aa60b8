import { entriesIn, textIn, timeOf } from '@belay/sdk';
import type { ConversationEntry, ConversationPart, Services } from '@belay/sdk';
import { detailOf, WRITING_TOOLS } from '../tools';

/** The lines of a session file, as of 18.2.3. What omp itself tells the model is a `custom_message`, and is left out. */
export const MARKERS = ['"message"', '"session"', '"title"', '"compaction"'];

function lineSchema(z: Services['z']) {
  const text = z.string().optional();
  const flag = z.boolean().optional();
  const block = z.object({ type: z.string(), text, id: text, name: text, arguments: z.unknown().optional() });
  const content = z.union([
    z.string().transform((whole) => [block.parse({ type: 'text', text: whole })]),
    z.array(block),
  ]);
  const message = z.object({
    ...{ role: z.string(), attribution: text, synthetic: flag, steering: flag, content: content.default([]) },
    ...{ stopReason: text, errorMessage: text, errorStatus: z.number().optional(), toolCallId: text, isError: flag },
  });
  const parentId = z.string().nullish();
  return z.object({ type: z.string(), parentId, timestamp: text, cwd: text, title: text, message: message.optional() });
}

type Line = ReturnType<ReturnType<typeof lineSchema>['parse']>;
type Message = NonNullable<Line['message']>;

function userEntries({ attribution = 'user', synthetic, steering, content }: Message, line: Line): ConversationEntry[] {
  if (attribution !== 'user' || synthetic) return [];
  const text = content.flatMap((block) => block.text ?? []).join('\n') || '[Image]';
  if (steering) return [{ type: 'followUp', text }];
  // The entries form a tree, in which going back hangs a prompt on the parent of an earlier one.
  return [{ type: 'prompt', text, at: timeOf(line.timestamp), place: line.parentId ?? undefined }];
}

function assistantEntries({ content, stopReason, errorMessage: reason, errorStatus }: Message): ConversationEntry[] {
  const entries = content.flatMap(({ type, text, id, name, arguments: input }): ConversationEntry[] => {
    if (type === 'text' && text) return [{ type: 'said', text }];
    if (type !== 'toolCall' || !name) return [];
    const file = WRITING_TOOLS.includes(name) ? textIn(input, ['path']) : undefined;
    return [{ type: 'tool', name, id, detail: detailOf(input), files: file ? [file] : [] }];
  });
  if (stopReason === 'aborted') entries.push({ type: 'stopped', outcome: 'interrupted' });
  if (stopReason === 'error')
    entries.push({ type: 'stopped', outcome: errorStatus === 429 ? 'limited' : 'failed', reason });
  return entries;
}

function entriesOf(line: Line): ConversationEntry[] {
  const { type, message, cwd, title } = line;
  if (type === 'session') return [{ type: 'about', cwd }];
  if (type === 'title' || type === 'title_change') return [{ type: 'about', title }];
  if (type === 'compaction') return [{ type: 'compacted' }];
  if (message?.role === 'user') return userEntries(message, line);
  if (message?.role === 'assistant') return assistantEntries(message);
  return message?.isError && message.toolCallId ? [{ type: 'toolFailed', id: message.toolCallId }] : [];
}

export function parser({ z }: Services) {
  const schema = lineSchema(z);
  return (records: unknown[]): ConversationPart => entriesIn(records, schema, entriesOf);
}
