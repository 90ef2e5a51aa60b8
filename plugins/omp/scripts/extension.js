// Runs inside omp, and passes its events to the Belay session around it. The plugin decides what they mean.
import fs from 'node:fs';
import path from 'node:path';

/** A new title raises no event, and neither does a turn that was to go on and did not. */
const LOOK_MS = 300;

const nothing = () => ({});
const toolCall = ({ toolName, toolCallId }) => ({ toolName, toolCallId });

/** What is kept of each event. A whole one can hold the conversation. */
const EVENTS = {
  session_start: nothing,
  session_switch: nothing,
  session_branch: nothing,
  before_agent_start: nothing,
  agent_start: nothing,
  tool_execution_start: (event) => ({ ...toolCall(event), args: event.args }),
  tool_approval_requested: toolCall,
  tool_approval_resolved: toolCall,
  tool_execution_end(event) {
    const { path, resolvedPath, move, perFileResults } = event.result?.details ?? {};
    const files = [{ path, resolvedPath, move }, ...(perFileResults ?? []).map(({ path, move }) => ({ path, move }))];
    return { ...toolCall(event), isError: event.isError, files };
  },
  session_before_compact: nothing,
  session_compact: nothing,
  auto_compaction_end: nothing,
  agent_end({ messages, willContinue }) {
    const { stopReason, errorStatus, errorMessage, content } =
      messages.findLast(({ role }) => role === 'assistant') ?? {};
    const answer = content?.flatMap(({ type, text }) => (type === 'text' ? text : [])).join('\n');
    return { willContinue, stopReason, errorStatus, errorMessage, answer };
  },
};

/** After these the context has another size. Working it out reads the conversation, so it is not done at each look. */
const RESIZING_EVENTS = ['session_start', 'session_switch', 'session_branch', 'session_compact'];

function sessionOf(context) {
  const jobs = context.getAsyncJobSnapshot?.();
  return {
    hasUI: context.hasUI,
    file: context.sessionManager.getSessionFile(),
    name: context.sessionManager.getSessionName(),
    idle: context.isIdle(),
    jobs: jobs?.running.map(({ type }) => type),
    undelivered: jobs?.delivery.queued,
  };
}

/** omp shows what a handler throws and acts on what it returns, so this does neither. */
function quietly(act) {
  return (...args) => {
    try {
      act(...args);
    } catch {
      // With Belay gone, there is nobody to tell.
    }
  };
}

export default function belay(pi) {
  const spool = process.env.BELAY_SPOOL;
  if (!spool) return;
  let lastLook;
  let lastSent;
  let measuredWith;

  function report(event, payload) {
    // Each sub-agent loads this file again, so a counter of its own would repeat a name.
    const name = `${process.pid}-${process.hrtime.bigint()}.${event}`;
    fs.writeFileSync(path.join(spool, `.${name}`), JSON.stringify(payload));
    fs.renameSync(path.join(spool, `.${name}`), path.join(spool, `${name}.json`));
  }

  /** Only when the model or its effort has changed, or `measuredWith` has been cleared. */
  function measure(context) {
    const told = { model: context.model?.id, effort: pi.getThinkingLevel() };
    if (JSON.stringify(told) === measuredWith) return;
    measuredWith = JSON.stringify(told);
    report('measure', { ...told, context: context.getContextUsage(), session: sessionOf(context) });
  }

  /** omp is idle for an instant between two parts of a turn, so only what two looks in a row agree on is sent. */
  function look(context) {
    const session = sessionOf(context);
    const before = lastLook;
    lastLook = JSON.stringify(session);
    if (lastLook !== before || lastLook === lastSent) return;
    report('steady', { session });
    lastSent = lastLook;
  }

  function watch(context) {
    quietly(look)(context);
    quietly(measure)(context);
  }

  function handle(name, event, context) {
    if (name === 'session_start' && context.hasUI) context.setInterval(watch, LOOK_MS, context);
    if (RESIZING_EVENTS.includes(name)) measuredWith = undefined;
    lastLook = lastSent = undefined;
    report(name, { ...EVENTS[name](event), session: sessionOf(context) });
  }

  for (const name of Object.keys(EVENTS)) pi.on(name, quietly(handle.bind(null, name)));
  // One for each request to the model.
  pi.on('turn_end', () => void (measuredWith = undefined));
}
