// Runs inside omp. It obeys Belay's orders, and shows the errand line under the prompt.
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const STATUS_KEY = 'belay';
const EFFORTS = ['off', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max', 'auto'];

const refused = (text) => ({ outcome: 'refused', text });

/** Unlike omp's own pickers, neither call saves a default (18.2.3). */
async function tune(pi, context, { model: name, effort }) {
  if (effort && !EFFORTS.includes(effort))
    return refused(`"${effort}" is no effort. Choose one of: ${EFFORTS.join(', ')}.`);
  const model = name && context.models.resolve(name);
  if (name && !model) return refused(`It has no model "${name}". \`omp models\` lists them.`);
  if (model && !(await pi.setModel(model))) return refused(`It is not logged in to ${model.provider}.`);
  if (effort) pi.setThinkingLevel(effort);
  return {};
}

async function takeOrders(pi, context, notes) {
  const { listen } = await import(pathToFileURL(path.join(process.env.BELAY_HOME, 'bin', 'belay-orders.mjs')).href);
  const handlers = {
    // A busy omp would fold the prompt into its running turn.
    prompt: ({ text }) => (context.isIdle() ? void pi.sendUserMessage(text) : { outcome: 'later' }),
    interrupt: () => (context.isIdle() ? refused('Its main agent is not at work.') : void context.abort()),
    tune: (order) => tune(pi, context, order),
    note: ({ text }) => void notes.push(`<system-reminder>\n${text}\n</system-reminder>`),
  };
  await listen(handlers, (line) => context.ui.setStatus(STATUS_KEY, line || undefined));
}

export default function orders(pi) {
  if (!process.env.BELAY_TOKEN) return;
  const notes = [];
  const unread = () => notes.splice(0).map((text) => ({ type: 'text', text }));

  // A sub-agent loads this file again, with no UI. Should listening fail, Belay types.
  pi.on('session_start', (_, context) => void (context.hasUI && takeOrders(pi, context, notes).catch(() => {})));

  // A note rides on what the model is sent anyway. As a message of its own it could start a turn, or prolong one.
  pi.on('tool_result', ({ content }) => (notes.length > 0 ? { content: [...content, ...unread()] } : undefined));
  pi.on('before_agent_start', () =>
    notes.length > 0 ? { message: { customType: 'belay-note', content: unread(), display: false } } : undefined,
  );
}
