import type { ActivityContext, ActivityEvent, ActivityRung, Services, TurnOutcome } from '@belay/sdk';
import { readPayload } from '@belay/sdk';
import { measureReader } from './measure';
import type { Memory } from './memory';
import { HOOK_EVENTS, payloadSchemas, type HookEvent, type Payloads } from './payloads';
import { storeReader } from './store';
import { detailOf, filesWrittenBy, nameOf } from './tools';

type Meanings = { [Event in HookEvent]: (payload: Payloads[Event], memory: Memory) => ActivityEvent[] };

/** Of a sub-agent, only these count: its dialogs need the user, and its edits land in the same checkout. */
const FROM_SUB_AGENTS: readonly ActivityEvent['type'][] = ['dialogOpened', 'filesTouched'];
/** The hooks that show which conversation the user has turned to. */
const OPENERS: readonly HookEvent[] = ['SessionStart', 'UserPromptSubmit'];

function endTurn(memory: Memory, outcome: TurnOutcome, answer?: string): ActivityEvent[] {
  delete memory.turn;
  return [{ type: 'turnEnded', outcome, answer }];
}

/** What each hook means, as of 0.177.3. */
const MEANINGS: Meanings = {
  // It waits for the first prompt of a conversation, so it says nothing about being ready.
  SessionStart: () => [],

  UserPromptSubmit({ turn_id: id, transcript_path: rollout, model, prompt }, memory) {
    // Enter during a turn steers that turn.
    if (id === memory.turn?.id) return [];
    memory.turn = { id, rollout };
    memory.model = model;
    if (rollout && rollout !== memory.measured?.rollout) memory.measured = { rollout };
    return [{ type: 'promptSubmitted', prompt }];
  },

  PreToolUse: (use) => [{ type: 'toolStarted', tool: nameOf(use), detail: detailOf(use), id: use.tool_use_id }],
  PermissionRequest: (use) => [
    { type: 'dialogOpened', kind: 'permission', message: [nameOf(use), detailOf(use)].filter(Boolean).join(': ') },
  ],
  PostToolUse(use) {
    const paths = filesWrittenBy(use);
    const ended: ActivityEvent = { type: 'toolEnded', id: use.tool_use_id };
    return paths.length > 0 ? [ended, { type: 'filesTouched', paths }] : [ended];
  },

  PreCompact: () => [{ type: 'compactionStarted' }],
  PostCompact: () => [{ type: 'compactionEnded' }],

  Stop: ({ last_assistant_message: answer }, memory) => endTurn(memory, 'done', answer ?? undefined),
  // Esc, and also a No at a dialog. An Esc that stops `/compact` ends no turn.
  Interrupt: (_, memory) => (memory.turn ? endTurn(memory, 'interrupted') : []),
};

const isHookEvent = (name: string | undefined): name is HookEvent => HOOK_EVENTS.some((event) => event === name);

export function activity(services: Services): ActivityRung {
  const schemas = payloadSchemas(services.z);
  const store = storeReader(services);
  const measured = measureReader(services);

  function interpret<Event extends HookEvent>(
    event: Event,
    payload: unknown,
    session: ActivityContext,
  ): ActivityEvent[] {
    const data = readPayload<Payloads[HookEvent]>(`Codex's ${event} hook`, schemas[event], payload);
    const meaning = (memory: Memory) => MEANINGS[event](data as Payloads[Event], memory);
    const { session_id: conversationId } = data;
    const isOurs = conversationId === session.conversationId;
    if (data.agent_id !== undefined)
      return isOurs ? meaning({}).filter(({ type }) => FROM_SUB_AGENTS.includes(type)) : [];
    if (isOurs) return meaning(session.memory);

    // One process holds several conversations, and one that the user has left can go on working.
    if (!OPENERS.includes(event) || session.inTurn || data.transcript_path === null) return [];
    const memory: Memory = session.memory;
    delete memory.forkOf;
    return [{ type: 'conversationChanged', conversationId }, ...meaning(memory)];
  }

  return {
    parse: ({ event, payload }, session) => (isHookEvent(event) ? interpret(event, payload, session) : undefined),
    async poll(session) {
      const told = [...(await store.title(session)), ...(await store.failure(session))];
      // Read last, so that it holds the spent window that stands just before a limit.
      return [...(await measured(session.memory)), ...told];
    },
  };
}
