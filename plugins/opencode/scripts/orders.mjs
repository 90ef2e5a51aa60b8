// The part of the TUI plugin that obeys Belay's orders. It knows which conversation is shown, and has opencode's client.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { tellServer } from './amend.mjs';

const refused = (text) => ({ outcome: 'refused', text });

/** An error that the client returns is the server's own no. One that it throws leaves the outcome unknown. */
const outcomeOf = ({ error }) => (error ? refused(error.data?.message ?? error.message ?? error.name) : {});

/** While a sub-agent's work is on screen, orders are still for the conversation that it belongs to. */
function conversationOf({ route, state }) {
  const { name, params } = route.current;
  let session = name === 'session' ? state.session.get(params.sessionID) : undefined;
  while (session?.parentID) session = state.session.get(session.parentID);
  return session?.id;
}

async function submit(api, text) {
  const sessionID = conversationOf(api);
  const last = sessionID && api.state.session.messages(sessionID).findLast(({ role }) => role === 'user');
  // Left to itself, the server would answer as `build` with its default model.
  if (!last) return refused('Nothing tells which agent and model the first prompt is for.');
  const status = api.state.session.status(sessionID)?.type;
  if (status === 'retry') return refused('It waits to try its last request again.');
  if (status === 'busy') return { outcome: 'later' };
  const { variant, ...model } = last.model;
  const parts = [{ type: 'text', text }];
  return outcomeOf(await api.client.session.promptAsync({ sessionID, agent: last.agent, model, variant, parts }));
}

async function interrupt(api) {
  const { permission, question, session } = api.client;
  const sessionID = conversationOf(api);
  if (!sessionID) return refused('No conversation is on screen.');
  const outcome = outcomeOf(await session.abort({ sessionID }));
  // In 1.19.5 a dialog outlives its turn, and would stay on screen.
  const [permissions, questions] = await Promise.all([permission.list(), question.list()]);
  const isOurs = (ask) => [ask.sessionID, api.state.session.get(ask.sessionID)?.parentID].includes(sessionID);
  for (const { id } of (permissions.data ?? []).filter(isOurs))
    await permission.reply({ requestID: id, reply: 'reject' });
  for (const { id } of (questions.data ?? []).filter(isOurs)) await question.reject({ requestID: id });
  return outcome;
}

async function answer({ client }, { request: requestID, permission, option }) {
  if (permission) return outcomeOf(await client.permission.reply({ requestID, reply: permission }));
  const asked = (await client.question.list()).data?.find(({ id }) => id === requestID);
  if (asked?.questions.length > 1) return refused('It asks several questions at once. Answer them in the terminal.');
  return outcomeOf(await client.question.reply({ requestID, answers: [[option]] }));
}

function tune(api, { model: name, effort }) {
  const providers = api.state.provider;
  const [providerID, ...rest] = name?.split('/') ?? [];
  const model = name && { providerID, modelID: rest.join('/') };
  const found = model && providers.find(({ id }) => id === providerID)?.models[model.modelID];
  if (model && !found) return refused(`It has no model "${name}". \`opencode models\` lists them, as provider/model.`);
  const candidates = found ? [found] : providers.flatMap(({ models }) => Object.values(models));
  const variants = new Set(candidates.flatMap(({ variants = {} }) => Object.keys(variants)));
  if (effort && !variants.has(effort))
    return refused(`It has no effort "${effort}". Choose one of: ${[...variants].join(', ') || 'none'}.`);
  return tellServer({ tuning: { ...model, ...(effort && { variant: effort }) } });
}

export async function takeOrders(api) {
  const { listen } = await import(pathToFileURL(path.join(process.env.BELAY_HOME, 'bin', 'belay-orders.mjs')).href);
  await listen({
    prompt: ({ text }) => submit(api, text),
    interrupt: () => interrupt(api),
    answer: ({ reply }) => answer(api, reply),
    tune: (order) => tune(api, order),
    note: ({ text }) => tellServer({ note: text }),
  });
}
