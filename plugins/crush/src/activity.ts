import type { ActivityEvent, ActivityRung, Services } from '@belay/sdk';
import { databaseReader, PLACEHOLDER_TITLES, type Message } from './database';
import type { Memory } from './memory';
import { detailOf } from './tools';
import { turnEnd } from './turn-end';

/** A reply's row grows until it has a `finish` part, so it is read many times. This returns only what is new. */
function replyEvents({ id, isSummary, parts }: Message, memory: Memory): ActivityEvent[] {
  const events: ActivityEvent[] = [];
  if (memory.reply?.id !== id) {
    memory.reply = { id, isSummary, calls: [] };
    events.push({ type: isSummary ? 'compactionStarted' : 'working' });
  }
  const { calls } = memory.reply;
  for (const part of parts) {
    if (part?.type !== 'tool_call' || !part.data.finished || calls.includes(part.data.id)) continue;
    calls.push(part.data.id);
    events.push({ type: 'toolStarted', tool: part.data.name, detail: detailOf(part.data.input), id: part.data.id });
  }
  const finish = parts.find((part) => part?.type === 'finish');
  if (!finish) return events;
  delete memory.reply;
  return isSummary ? [...events, { type: 'compactionEnded' }] : [...events, ...turnEnd(finish.data, parts)];
}

function eventsOf(message: Message, memory: Memory): ActivityEvent[] {
  if (message.role === 'user') return [{ type: 'promptSubmitted' }];
  if (message.role === 'assistant') return replyEvents(message, memory);
  return message.parts.flatMap((part) =>
    part?.type === 'tool_result' ? { type: 'toolEnded', id: part.data.tool_call_id } : [],
  );
}

/** Crush has no hook for the end of a turn. A call that waits for permission reads as running; the screen tells. */
export function activity(services: Services): ActivityRung {
  const open = databaseReader(services);

  return {
    async poll(session) {
      const memory: Memory = session.memory;
      if (memory.database === undefined) return [];

      // Every query comes before the first change to the memory, so one that fails loses nothing.
      const database = open(memory.database);
      const end = await database.end();
      const from = memory.position ?? end;
      const messages = await database.messages(from, end, memory.reply?.id);
      const paths = await database.files(from, end);
      const conversationId = messages.at(-1)?.conversationId ?? session.conversationId;
      const title = conversationId ? await database.title(conversationId) : undefined;

      const events: ActivityEvent[] = [];
      if (conversationId && conversationId !== session.conversationId)
        events.push({ type: 'conversationChanged', conversationId });
      if (title && title !== memory.title && !PLACEHOLDER_TITLES.includes(title))
        events.push({ type: 'titleChanged', title });
      if (paths.length > 0) events.push({ type: 'filesTouched', paths });
      const model = messages.findLast(({ role }) => role === 'assistant')?.model;
      if (model) events.push({ type: 'measured', model });
      // A summary that is cancelled has its row deleted.
      if (memory.reply && !messages.some(({ id }) => id === memory.reply?.id)) {
        if (memory.reply.isSummary) events.push({ type: 'compactionEnded' });
        delete memory.reply;
      }
      // After a deletion the end lies further back, and SQLite gives out those numbers again.
      memory.position = end;
      memory.title = title;
      return [...events, ...messages.flatMap((message) => eventsOf(message, memory))];
    },
  };
}
