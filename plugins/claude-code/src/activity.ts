import type { ActivityEvent, ActivityRung, Services, TurnEnding } from '@belay/sdk';
import { readPayload } from '@belay/sdk';
import { MEASURE_EVENT, measureReader } from './measure';
import type { Memory } from './memory';
import { HOOK_EVENTS, payloadSchemas, type HookEvent, type Payloads } from './payloads';
import { detailOf, dialogFor, fileWrittenBy } from './tools';
import { tellsOfUsageLimit } from './usage-limit';

type Meanings = { [Event in HookEvent]: (payload: Payloads[Event], memory: Memory) => ActivityEvent[] };

/** Of a sub-agent, only these count: its dialogs need the user, and its edits land in the same checkout. */
const FROM_SUB_AGENTS: readonly ActivityEvent['type'][] = ['dialogOpened', 'filesTouched'];

function endTurn(memory: Memory, ending: TurnEnding): ActivityEvent[] {
  memory.inTurn = false;
  return [{ type: 'turnEnded', ...ending }];
}

/** What each hook means, as of 2.1.358. */
const MEANINGS: Meanings = {
  // It also fires after `/clear` and `/resume`, with the other id, and in the middle of a compaction.
  SessionStart({ source, session_id: conversationId }, memory) {
    if (source === 'compact') return [];
    if (source === 'clear') memory.clearedId = conversationId;
    if (conversationId !== memory.startsIn)
      return [{ type: 'started' }, { type: 'conversationChanged', conversationId }];
    // The first one waits for the mod to load, and so can come after that of a quick `/resume`.
    delete memory.startsIn;
    return [{ type: 'started' }];
  },

  UserPromptSubmit({ prompt }, memory) {
    // The CLI prompts itself with the result of a background task. A turn that waited for it goes on.
    if (memory.inTurn && prompt.startsWith('<task-notification>')) return [{ type: 'working' }];
    memory.inTurn = true;
    delete memory.clearedId;
    return [{ type: 'promptSubmitted' }];
  },

  PreToolUse: (use) => [{ type: 'toolStarted', tool: use.tool_name, detail: detailOf(use), id: use.tool_use_id }],
  PermissionRequest: (use) => [{ type: 'dialogOpened', ...dialogFor(use) }],
  PostToolUse(use) {
    const file = fileWrittenBy(use);
    const ended: ActivityEvent = { type: 'toolEnded', id: use.tool_use_id };
    return file ? [ended, { type: 'filesTouched', paths: [file] }] : [ended];
  },
  PostToolUseFailure: (use) => [{ type: 'toolEnded', id: use.tool_use_id }],

  PreCompact: () => [{ type: 'compactionStarted' }],
  PostCompact: () => [{ type: 'compactionEnded' }],

  // A command left running, such as a dev server, is listed too. It may never end, so it holds no turn open.
  Stop: ({ background_tasks: tasks, last_assistant_message: answer }, memory) =>
    tasks.some(({ type, status }) => type === 'subagent' && status === 'running')
      ? [{ type: 'working', background: true }]
      : endTurn(memory, { outcome: 'done', answer }),
  StopFailure: ({ error, last_assistant_message: message }, memory) =>
    error === 'rate_limit' && tellsOfUsageLimit(message)
      ? endTurn(memory, { outcome: 'limited', reason: message, continuesItself: true })
      : endTurn(memory, { outcome: 'failed', reason: message ?? error }),
  // Esc, and also a No at a dialog. No `Stop` follows.
  Interrupt: (_, memory) => endTurn(memory, { outcome: 'interrupted' }),
};

const isHookEvent = (name: string | undefined): name is HookEvent => HOOK_EVENTS.some((event) => event === name);

export function activity(services: Services): ActivityRung {
  const schemas = payloadSchemas(services.z);
  const measured = measureReader(services);

  function interpret<Event extends HookEvent>(event: Event, payload: unknown, memory: Memory): ActivityEvent[] {
    const data = readPayload<Payloads[HookEvent]>(`Claude Code's ${event} hook`, schemas[event], payload);
    const isSubAgent = data.agent_id !== undefined;
    const events = MEANINGS[event](data as Payloads[Event], isSubAgent ? {} : memory);
    return isSubAgent ? events.filter(({ type }) => FROM_SUB_AGENTS.includes(type)) : events;
  }

  return {
    parse({ event, payload }, session) {
      if (event === MEASURE_EVENT) return measured(payload, session);
      return isHookEvent(event) ? interpret(event, payload, session.memory) : undefined;
    },
  };
}
