import { readPayload } from '@belay/sdk';
import type { ActivityContext, ActivityEvent, ActivityRung, Services, TurnEnding } from '@belay/sdk';
import type { Memory } from './memory';
import { payloadSchemas, type EventName, type Payloads } from './payloads';
import { detailOf, WRITING_TOOLS } from './tools';

type Meanings = { [Event in EventName]: (payload: Payloads[Event], memory: Memory, now: number) => ActivityEvent[] };

const TOO_MANY_REQUESTS = 429;

function endingOf({ stopReason, errorStatus, errorMessage, answer }: Payloads['agent_end'], now: number): TurnEnding {
  if (stopReason === 'aborted') return { outcome: 'interrupted' };
  if (stopReason !== 'error') return { outcome: 'done', answer };
  const reason = errorMessage?.split('\n')[0];
  if (errorStatus !== TOO_MANY_REQUESTS) return { outcome: 'failed', reason };
  // omp waits out a short limit by itself, so one that ends the turn lasts.
  const waitMs = /retry-after-ms=(\d+)/.exec(errorMessage ?? '')?.[1];
  return { outcome: 'limited', reason, resetsAt: waitMs ? now + Number(waitMs) : undefined };
}

function endTurn(memory: Memory, ending: TurnEnding): ActivityEvent[] {
  delete memory.pausedAs;
  return [{ type: 'turnEnded', ...ending }];
}

/** What each event means, as of 18.2.3. */
const MEANINGS: Meanings = {
  session_start: () => [{ type: 'started' }],
  session_switch: () => [],
  session_branch: () => [],

  before_agent_start: () => [{ type: 'promptSubmitted' }],
  // It also comes with no prompt, when a job in the background has a result.
  agent_start(_, memory) {
    delete memory.pausedAs;
    return [{ type: 'working' }];
  },

  tool_execution_start({ toolName: tool, toolCallId: id, args }) {
    const started: ActivityEvent = { type: 'toolStarted', tool, detail: detailOf(args), id };
    if (tool !== 'ask') return [started];
    const [first] = args.questions ?? [];
    const choices = first?.options.map(({ label }) => label);
    return [started, { type: 'dialogOpened', kind: 'question', message: first?.question, choices }];
  },
  // The screen words it better: it has the command.
  tool_approval_requested: () => [{ type: 'dialogOpened', kind: 'permission' }],
  tool_approval_resolved: () => [{ type: 'dialogClosed' }],
  tool_execution_end({ toolName, toolCallId: id, isError, files }) {
    const written = WRITING_TOOLS.includes(toolName) && !isError ? files : [];
    const paths = written.flatMap(({ path, resolvedPath, move }) => [resolvedPath ?? path ?? [], move ?? []].flat());
    const ended: ActivityEvent = { type: 'toolEnded', id };
    return paths.length > 0 ? [ended, { type: 'filesTouched', paths }] : [ended];
  },

  session_before_compact: () => [{ type: 'compactionStarted' }],
  session_compact: () => [{ type: 'compactionEnded' }],
  // An automatic compaction that failed has only this end.
  auto_compaction_end: () => [{ type: 'compactionEnded' }],

  agent_end(payload, memory, now) {
    if (!payload.willContinue) return endTurn(memory, endingOf(payload, now));
    memory.pausedAs = endingOf(payload, now);
    return [{ type: 'working', background: true }];
  },
  measure: ({ model, effort = null, context }) => [
    {
      type: 'measured',
      model,
      effort,
      context: context ? { tokens: context.tokens, window: context.contextWindow } : null,
    },
  ],
  // `willContinue` can be the last word. A command left running, such as a dev server, holds no turn open either.
  steady({ session: { idle, jobs, undelivered } }, memory) {
    const isOver = idle && undelivered === 0 && !jobs.includes('task');
    return isOver && memory.pausedAs ? endTurn(memory, memory.pausedAs) : [];
  },
};

/** Every report names the conversation and its title, so a change shows whatever caused it. */
function identityChanges({ file, name }: Payloads['steady']['session'], context: ActivityContext): ActivityEvent[] {
  const memory: Memory = context.memory;
  const events: ActivityEvent[] = [];
  if (file && file !== context.conversationId) events.push({ type: 'conversationChanged', conversationId: file });
  if (name && name !== memory.title) events.push({ type: 'titleChanged', title: name });
  memory.title = name;
  return events;
}

const isEventName = (name = ''): name is EventName => Object.hasOwn(MEANINGS, name);

export function activity({ z, clock }: Services): ActivityRung {
  const schemas = payloadSchemas(z);

  function interpret<Event extends EventName>(event: Event, payload: unknown, context: ActivityContext) {
    const data = readPayload<Payloads[EventName]>(`omp's ${event} event`, schemas[event], payload);
    const meaning = (memory: Memory) => MEANINGS[event](data as Payloads[Event], memory, clock.now());
    // A sub-agent never asks anything, but its edits land in the same checkout.
    if (!data.session.hasUI) return meaning({}).filter(({ type }) => type === 'filesTouched');
    return [...identityChanges(data.session, context), ...meaning(context.memory)];
  }

  return {
    parse: ({ event, payload }, context) => (isEventName(event) ? interpret(event, payload, context) : undefined),
  };
}
