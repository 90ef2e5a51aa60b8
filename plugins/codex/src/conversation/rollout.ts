import { codePointsIn, entriesIn, timeOf, toolDetail } from '@belay/sdk';
import type { ConversationEntry, ConversationPart, Services } from '@belay/sdk';

/** The lines of a rollout, as of 0.177.3. Its events hold what was shown, without what Codex adds for the model. */
export const MARKERS = ['"event_msg"', '"session_meta"', '"compacted"'];

export interface State {
  cwd?: string;
  isSubAgent: boolean;
  /** For each earlier file that is still to come, the first ordinal that is no part of this thread. */
  ends: number[];
  /** The same for the file that is being read. */
  end?: number;
  /** Ids of Codex's turns: the latest, the one before it, and the latest that had a prompt. */
  turn?: string;
  turnBefore?: string;
  prompted?: string;
}

function lineSchema(z: Services['z']) {
  const text = z.string().nullish();
  const loose = <Schema extends Parameters<typeof z.optional>[0]>(schema: Schema) =>
    z.optional(schema).catch(undefined);
  const item = z.object({
    ...{ type: z.string(), id: text, status: text, tool: text, query: text },
    content: loose(z.array(z.object({ text }))),
    command: loose(z.array(z.string())),
    changes: loose(z.record(z.string(), z.unknown())),
  });
  const payload = z.object({
    ...{ type: text, turn_id: text, message: loose(z.string()), item: loose(item) },
    base_instructions: loose(z.object({ text: z.string() })),
    error: loose(z.object({ message: z.string(), codex_error_info: z.unknown().optional() })),
  });
  return z.object({ type: z.string(), timestamp: z.string().optional(), ordinal: z.number().optional(), payload });
}

type Line = ReturnType<ReturnType<typeof lineSchema>['parse']>;
type Item = NonNullable<Line['payload']['item']>;

/** A message that steers a running turn has that turn's id. */
function promptEntry(text: string, { timestamp }: Line, state: State): ConversationEntry {
  if (state.turn && state.prompted === state.turn) return { type: 'followUp', text };
  state.prompted = state.turn;
  return { type: 'prompt', text, at: timeOf(timestamp), place: state.turnBefore };
}

function toolOf({ type, command, changes, tool, query }: Item) {
  const files = Object.keys(changes ?? {});
  if (type === 'CommandExecution') return { name: 'Bash', detail: toolDetail([command?.at(-1)]) };
  if (type === 'FileChange') return { name: 'apply_patch', detail: toolDetail([files.join(', ')]), files };
  if (type === 'WebSearch') return { name: 'web_search', detail: toolDetail([query]) };
  return tool ? { name: tool } : undefined;
}

function itemEntries(item: Item, line: Line, state: State): ConversationEntry[] {
  const text = (item.content ?? []).flatMap((each) => each.text ?? []).join('\n');
  if (item.type === 'UserMessage') return [promptEntry(text || '[Attachment]', line, state)];
  if (item.type === 'AgentMessage') return [{ type: 'said', text }];
  const tool = toolOf(item);
  if (!tool) return [];
  const id = item.id ?? '';
  const hasFailed = item.status === 'failed' || item.status === 'declined';
  return [{ type: 'tool', id, ...tool }, ...(hasFailed ? [{ type: 'toolFailed', id } as const] : [])];
}

function eventEntries(line: Line, state: State): ConversationEntry[] {
  const { type, turn_id, item, message, error } = line.payload;
  // A compaction is a turn to Codex, and its end is not that of the prompt before it.
  const isPrompted = state.prompted === state.turn;
  switch (type) {
    case 'task_started':
      Object.assign(state, { turnBefore: state.turn, turn: turn_id ?? undefined });
      return [];
    case 'item_completed':
      return item ? itemEntries(item, line, state) : [];
    // These two stand for the items in a thread whose `history_mode` is not `paginated`.
    case 'user_message':
      return message ? [promptEntry(message, line, state)] : [];
    case 'agent_message':
      return message ? [{ type: 'said', text: message }] : [];
    case 'turn_aborted':
      return isPrompted ? [{ type: 'stopped', outcome: 'interrupted' }] : [];
    case 'task_complete': {
      const outcome = error?.codex_error_info === 'usage_limit_exceeded' ? 'limited' : 'failed';
      return error && isPrompted ? [{ type: 'stopped', outcome, reason: error.message }] : [];
    }
    default:
      return [];
  }
}

function entriesOf(line: Line, state: State): ConversationEntry[] {
  if (line.type === 'session_meta') {
    state.end = state.ends.shift();
    const instructions = line.payload.base_instructions?.text;
    return [
      { type: 'about', cwd: state.cwd, instructionsLength: instructions ? codePointsIn(instructions) : undefined },
    ];
  }
  if (state.isSubAgent || (line.ordinal ?? 0) >= (state.end ?? Infinity)) return [];
  if (line.type === 'compacted') return [{ type: 'compacted' }];
  return line.type === 'event_msg' ? eventEntries(line, state) : [];
}

export function parser({ z }: Services) {
  const schema = lineSchema(z);
  return (records: unknown[], before: unknown): ConversationPart => {
    const state = structuredClone(before) as State;
    return { ...entriesIn(records, schema, (line) => entriesOf(line, state)), state };
  };
}
