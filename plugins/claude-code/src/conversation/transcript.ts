import { codePointsIn, entriesIn, textIn, timeOf } from '@belay/sdk';
import type { ConversationEntry, ConversationPart, Services } from '@belay/sdk';
import { detailOf, fileWrittenBy } from '../tools';

/** The lines of a transcript, as of 2.1.358. Most of its bytes are copies of requests, which hold none of these. */
export const MARKERS = [
  '"type":"user"',
  '"type":"assistant"',
  '-title"',
  '"compact_boundary"',
  '"queued_command"',
  '"prompt_snapshot"',
];

const INTERRUPT = /^\[Request interrupted by user/;
/** For a line without an `origin`: the tags around what the CLI itself wrote, a local command included. */
const INJECTED = /^\s*<(system-reminder|task-notification|local-command-|command-name|bash-(input|std)|ide_)/;
/** A skill or a custom command that the user ran. Its expansion follows in a line of its own. */
const COMMAND = /^<command-message>.*?<command-name>(.*?)<\/command-name>(?:\s*<command-args>(.*)<\/command-args>)?/s;

const INTERRUPTED: ConversationEntry = { type: 'stopped', outcome: 'interrupted' };

interface State {
  hasFolder?: boolean;
  isNamedByUser?: boolean;
}

function lineSchema(z: Services['z']) {
  const text = z.string().optional();
  const flag = z.boolean().optional();
  const origin = z.object({ kind: z.string(), asUser: flag }).optional();
  const block = z.object({
    ...{ type: z.string(), text, id: text, name: text, tool_use_id: text, is_error: flag },
    input: z.record(z.string(), z.unknown()).optional(),
  });
  const content = z.union([
    z.string().transform((whole) => [block.parse({ type: 'text', text: whole })]),
    z.array(block),
  ]);
  return z.object({
    ...{ type: z.string(), subtype: text, cwd: text, timestamp: text, aiTitle: text, customTitle: text, origin },
    ...{ isSidechain: flag, isMeta: flag, isCompactSummary: flag, isApiErrorMessage: flag, apiError: text },
    isAbortedMidStream: flag,
    parentUuid: z.string().nullish(),
    turnPosition: z.object({ turnIndex: z.number().optional() }).optional(),
    message: z.object({ model: text, content }).optional(),
    attachment: z
      .object({
        ...{ type: z.string(), commandMode: text, isMeta: flag, origin },
        prompt: content.optional().catch(undefined),
        systemPrompt: z.array(z.string()).optional().catch(undefined),
      })
      .optional(),
  });
}

type Line = ReturnType<ReturnType<typeof lineSchema>['parse']>;
type Blocks = NonNullable<Line['message']>['content'];

function typedText(blocks: Blocks, origin: Line['origin']): string {
  if (origin && origin.kind !== 'human' && !origin.asUser) return '';
  // A prompt of one block is all the user's, even where it starts with a tag. Further blocks may be the CLI's.
  const isWhole = origin && blocks.length === 1;
  const whole = blocks.flatMap(({ text }) => (text && (isWhole || !INJECTED.test(text)) ? text : [])).join('\n\n');
  const typed = COMMAND.exec(whole)?.slice(1).join(' ').trim() ?? whole;
  return typed || (blocks.some(({ type }) => type === 'image') ? '[Image]' : '');
}

function userEntries(line: Line): ConversationEntry[] {
  const blocks = line.message?.content ?? [];
  if (blocks.some(({ type }) => type === 'tool_result'))
    return blocks.flatMap(({ is_error, tool_use_id: id }) => (is_error && id ? { type: 'toolFailed', id } : []));
  if (line.isMeta || line.isCompactSummary) return [];
  const text = typedText(blocks, line.origin);
  if (!line.origin && INTERRUPT.test(text)) return [INTERRUPTED];
  // A rewind hangs the next prompt on the parent of the one that it takes back.
  const place = line.parentUuid ?? (line.turnPosition?.turnIndex === 1 ? 'start' : undefined);
  return text ? [{ type: 'prompt', text, at: timeOf(line.timestamp), place }] : [];
}

function assistantEntries({ message, cwd = '', isApiErrorMessage, apiError }: Line): ConversationEntry[] {
  if (isApiErrorMessage) {
    const outcome = apiError === 'usage_limit_reached' ? 'limited' : 'failed';
    return [{ type: 'stopped', outcome, reason: textIn(message?.content[0], ['text']) }];
  }
  if (!message || message.model === '<synthetic>') return [];
  return message.content.flatMap(({ type, text, id, name, input = {} }): ConversationEntry[] => {
    if (type === 'text' && text) return [{ type: 'said', text }];
    if (type !== 'tool_use' || !name) return [];
    const use = { cwd, tool_name: name, tool_input: input };
    const file = fileWrittenBy(use);
    return [{ type: 'tool', name, id, detail: detailOf(use), files: file ? [file] : [] }];
  });
}

function attachmentEntries({ attachment }: Line): ConversationEntry[] {
  if (attachment?.type === 'prompt_snapshot' && attachment.systemPrompt)
    return [{ type: 'about', instructionsLength: codePointsIn(attachment.systemPrompt.join('')) }];
  if (attachment?.type !== 'queued_command' || attachment.isMeta || attachment.commandMode !== 'prompt') return [];
  const text = typedText(attachment.prompt ?? [], attachment.origin);
  return text ? [{ type: 'followUp', text }] : [];
}

function entriesOf(line: Line, state: State): ConversationEntry[] {
  switch (line.type) {
    case 'user':
      return userEntries(line);
    case 'assistant':
      // An interrupt by a mod leaves no line of its own.
      return [...assistantEntries(line), ...(line.isAbortedMidStream ? [INTERRUPTED] : [])];
    case 'attachment':
      return attachmentEntries(line);
    case 'custom-title':
      state.isNamedByUser = true;
      return [{ type: 'about', title: line.customTitle }];
    case 'ai-title':
      return state.isNamedByUser ? [] : [{ type: 'about', title: line.aiTitle }];
    default:
      return line.subtype === 'compact_boundary' ? [{ type: 'compacted' }] : [];
  }
}

export function parser({ z }: Services) {
  const schema = lineSchema(z);
  return (records: unknown[], before: unknown): ConversationPart => {
    const state = { ...(before as State | undefined) };
    const part = entriesIn(records, schema, (line) => {
      if (line.isSidechain) return [];
      if (state.hasFolder || !line.cwd) return entriesOf(line, state);
      state.hasFolder = true;
      return [{ type: 'about', cwd: line.cwd }, ...entriesOf(line, state)];
    });
    return { ...part, state };
  };
}
