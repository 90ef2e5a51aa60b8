// Part of the mod that runs inside Claude Code. Where the user has chosen so, a sub-agent becomes a worker with a card.
import { callHost, isInBelay } from './host.js';
import { tuning } from './orders.js';

const WAIT_SECONDS = 20;
const RETRY_MS = 1000;
const MAX_NAME_LENGTH = 200;
const PROVIDER = 'claude-code';

/** Any other kind has a prompt and tools of its own, or a place of its own to run in, which a card would not have. */
const isGeneralPurpose = ({ agentId, subagent_type: kind = 'general-purpose', isolation }) =>
  agentId === undefined && kind === 'general-purpose' && isolation === undefined;

/** The tool's own result. The worker's tokens are counted on its card. */
function asResult({ prompt }, { to, createdAt, endedAt, answer }) {
  const unknown = { cache_creation_input_tokens: null, cache_read_input_tokens: null, cache_creation: null };
  return {
    status: 'completed',
    agentId: to,
    prompt,
    content: [{ type: 'text', text: answer }],
    totalToolUseCount: 0,
    totalDurationMs: endedAt - createdAt,
    totalTokens: 0,
    usage: { input_tokens: 0, output_tokens: 0, server_tool_use: null, service_tier: null, ...unknown },
  };
}

/** Asks until a host answers, since the worker outlives one that restarts. Rejects once the turn is interrupted. */
async function insist($, signal, operation, input) {
  for (;;) {
    signal.throwIfAborted();
    const reply = await callHost((url, init) => $.http.fetch(url, init), operation, input);
    if (reply) return reply;
    // Unlike a sleep, a process does not count against the ten seconds that a hook may take.
    await $.process.run(['sleep', String(RETRY_MS / 1000)]);
  }
}

/** Nothing where no card was opened, so that the sub-agent runs as usual. */
async function runAsCard($, call, signal) {
  const settings = await callHost((url, init) => $.http.fetch(url, init), 'control.settings', {});
  if (!settings?.output.subAgentsAsCards) return undefined;
  // A worker starts in the user's usual mode, where it could change what its caller may only read.
  if ((await $.state.get({ plugin: 'engine', key: 'mode' })).value === 'plan') return undefined;
  const { description, prompt: task, effort, tool_use_id: id } = call;
  const model = call.model ?? tuning().model ?? (await $.session.model());
  const name = description.replace(/\s+/g, ' ').trim().slice(0, MAX_NAME_LENGTH) || undefined;
  const worker = { provider: PROVIDER, cwd: await $.session.cwd(), name, model, effort, task, key: `agent-${id}` };
  const opened = await insist($, signal, 'errands.open', worker);
  if (opened.status !== 200) return undefined;

  const { ticket } = opened.output;
  for (;;) {
    const { status, output } = await insist($, signal, 'errands.wait', { ticket, timeoutSeconds: WAIT_SECONDS });
    if (status !== 200) return { deny: `The worker's report cannot be read: ${output.error.message}` };
    // After an interrupt nobody would read it here. Left uncollected, it is announced like any other result.
    if (output.news !== null) await insist($, signal, 'errands.collect', { ticket, news: output.news });
    if (output.news !== 'ended') continue;
    const { errand } = output;
    if (errand.status === 'answered') return { result: asResult(call, errand) };
    return { deny: `The worker "${errand.toName}" gave no report: ${errand.reason ?? errand.status}` };
  }
}

export function register(on) {
  // Unlike `tool.call`, this comes after the user's permission rules and hooks.
  on('tool.run', { tool: 'Agent' }, async ($, event, next) => {
    const taken = isInBelay() && isGeneralPurpose(event) ? await runAsCard($, event, next.signal) : undefined;
    return taken ?? next(event);
  });
}
