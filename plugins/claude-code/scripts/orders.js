// Part of the mod that runs inside Claude Code. It obeys Belay's orders, and shows the errand line in the footer.
import { callHost, isInBelay } from './host.js';

const RETRY_MS = 1000;
const REMEMBERED_ORDERS = 200;
/** This Belay has no such operation, or no longer knows the session. */
const FINAL_STATUSES = [401, 404];
const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'];

const WHY_UNANSWERED = {
  'nothing-to-fork': 'It has no conversation to answer from until its first reply.',
  'api-error': 'The request to the model failed.',
  'empty-reply': 'The model said nothing.',
  aborted: 'The turn was interrupted meanwhile. Ask again.',
};

let line = '';
/** The main loop's running turn. */
let turnId;
let abortedTurnId;
/** What `tune` has asked for, with the session's own choices as they stood at the first request after it. */
const tuned = {};

const refused = (text) => ({ outcome: 'refused', text });

async function submit($, text) {
  // It would wait for the turn, and Belay could not tell which turn was the prompt's own.
  if (turnId !== undefined) return { outcome: 'later' };
  const { drop } = await $.prompt.submit({ text, asUser: true });
  return drop === undefined ? {} : refused(drop);
}

async function ask($, prompt) {
  const { isAnswered, text, reason } = await $.model.fork({ prompt });
  return isAnswered ? { text } : refused(WHY_UNANSWERED[reason] ?? reason);
}

/** Running `/model` or `/effort` would save the user's default, so each request is amended instead. */
function tune($, { model, effort }) {
  if (effort !== undefined && !EFFORTS.includes(effort))
    return refused(`"${effort}" is no effort. Choose one of: ${EFFORTS.join(', ')}.`);
  if (model !== undefined) tuned.model = { value: model };
  if (effort !== undefined) tuned.effort = { value: effort };
  $.ui.invalidate('ui.render');
  return {};
}

/** The model and the effort that requests get in place of the session's own, as far as they do. */
export const tuning = () => Object.fromEntries(Object.entries(tuned).map(([name, { value }]) => [name, value]));

/** The CLI's own header goes on naming its model, so the footer says what is really used. */
const labels = () => [Object.values(tuning()).join(', '), line].filter(Boolean);

/** A choice that the user makes in the CLI afterwards wins. */
function withTuning($, step) {
  const amended = { ...step };
  for (const [name, wish] of Object.entries(tuned)) {
    wish.over ??= step[name] ?? 'none';
    if (wish.over === (step[name] ?? 'none')) amended[name] = wish.value;
    else {
      delete tuned[name];
      $.ui.invalidate('ui.render');
    }
  }
  return amended;
}

async function carryOut($, order) {
  switch (order.type) {
    case 'prompt':
      return submit($, order.text);
    case 'interrupt':
      if (turnId === undefined) return refused('Its main agent is not at work.');
      abortedTurnId = turnId;
      await $.turn.abort({ turnId });
      return {};
    case 'ask':
      return ask($, order.text);
    case 'tune':
      return tune($, order);
    case 'note': {
      const { deny } = await $.session.append({
        message: { type: 'user', content: [{ type: 'text', text: order.text }] },
      });
      return deny === undefined ? {} : refused(deny);
    }
    default:
      return refused('Its mod is too old for this.');
  }
}

async function obey($, call, { id, order }) {
  const result = await carryOut($, order).catch((error) => ({ outcome: 'unknown', text: String(error?.message) }));
  while (!(await call('control.settle', { id, outcome: 'done', ...result }))) await $.clock.sleep(RETRY_MS);
}

async function listen($) {
  const call = (operation, input) => callHost((url, init) => $.http.fetch(url, init), operation, input);
  const listener = crypto.randomUUID();
  let taken = [];
  for (;;) {
    const reply = await call('control.poll', { listener, taken, line });
    const news = reply?.status === 200 ? reply.output : { orders: [], line: '' };
    if (news.line !== line) {
      line = news.line;
      $.ui.invalidate('ui.render');
    }
    for (const each of news.orders.filter(({ id }) => !taken.includes(id))) {
      taken = [...taken, each.id].slice(-REMEMBERED_ORDERS);
      obey($, call, each).catch(() => {});
    }
    if (FINAL_STATUSES.includes(reply?.status)) return;
    if (reply?.status !== 200) await $.clock.sleep(RETRY_MS);
  }
}

export function register(on) {
  on('session.start', { isInteractive: true }, async ($, event, next) => {
    const result = await next(event);
    // From a timer, so that it outlasts this hook. Should it fail, Belay types.
    if (isInBelay()) $.clock.after(0, () => void listen($).catch(() => {}));
    return result;
  });
  on('turn.start', ($, event, next) => {
    if (event.agentId === undefined) turnId = event.turnId;
    return next(event);
  });
  on('turn.complete', async ($, event, next) => {
    if (event.turnId === turnId) turnId = undefined;
    const result = await next(event);
    // Unlike Esc, an abort leaves no mark, and the screen would pass for a reply that is still streaming.
    if (event.turnId === abortedTurnId) $.ui.log('Interrupted');
    return result;
  });
  on('turn.step', async function* ($, event, next) {
    return yield* next(event.agentId === undefined ? withTuning($, event) : event);
  });
  on('ui.render', { component: 'SessionMode' }, ($, event, next) =>
    next({ ...event, props: { ...event.props, modes: [...event.props.modes, ...labels()] } }),
  );
}
