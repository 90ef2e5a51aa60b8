// An opencode TUI plugin that tells Belay what the user is shown, and takes its orders.
import { takeOrders } from './orders.mjs';
import { claimSession, quietly, report } from './report.mjs';

/** The TUI has no event for a change of route. Looking costs a few property reads, and this is the longest lag. */
const LOOK_EVERY_MS = 100;

function viewOf({ route, state }) {
  const { name, params } = route.current;
  const session = name === 'session' ? state.session.get(params.sessionID) : undefined;
  if (!session) return { route: name };
  const { id, parentID, title } = session;
  return { route: name, session: { id, parentID, title, hasMessages: state.session.messages(id).length > 0 } };
}

/** From the latest reply that counted tokens. A summary's count is that of the context before it. */
function measureOf({ route, state }) {
  const sessionID = route.current.params?.sessionID;
  const reply = sessionID && state.session.messages(sessionID).findLast(({ tokens }) => tokens?.total > 0);
  if (!reply) return undefined;
  const { providerID, modelID, variant, tokens, summary } = reply;
  const window = state.provider.find(({ id }) => id === providerID)?.models[modelID]?.limit.context;
  return { sessionID, model: `${providerID}/${modelID}`, variant, window, tokens: summary ? undefined : tokens.total };
}

function reporter(event, read) {
  let reported;
  return quietly(() => {
    const payload = read();
    if (JSON.stringify(payload) === reported) return;
    reported = JSON.stringify(payload);
    if (payload) report(event, payload);
  });
}

function watch(api) {
  const reporters = [reporter('tui.view', () => viewOf(api)), reporter('tui.measure', () => measureOf(api))];
  const look = () => reporters.forEach((each) => each());
  look();
  const timer = setInterval(look, LOOK_EVERY_MS).unref();
  api.lifecycle.onDispose(() => clearInterval(timer));

  // Under `--auto` the server asks all the same and the TUI answers at once. It keeps only what it puts to a person.
  const reportIfKept = quietly((ask) => {
    if (api.state.session.permission(ask.sessionID).some(({ id }) => id === ask.id)) report('permission.asked', ask);
  });
  api.event.on('permission.asked', (event) => setTimeout(reportIfKept, 0, event.properties));
}

export default {
  id: 'belay',
  tui: quietly((api) => {
    if (!claimSession()) return;
    watch(api);
    // Should this fail, Belay types.
    takeOrders(api).catch(() => {});
  }),
};
