import headless from '@xterm/headless';
import { AGENTS } from '../rig/agents';
import { Belay } from '../rig/belay';
import { CLOSING_WORDS, ModelServer } from '../rig/model';

const ROUNDS = 3;
const SIZE = { cols: 120, rows: 36 };

/** Keeps each screen that a window would have drawn, with its time. */
function film(window, session) {
  const terminal = new headless.Terminal({ ...SIZE, scrollback: 0, allowProposedApi: true });
  const frames = [];
  window.view(session.id).on('event', ({ data }) => {
    const at = performance.now();
    const rowAt = (_, y) => terminal.buffer.active.getLine(y).translateToString(true);
    if (data)
      terminal.write(data, () => frames.push({ at, text: Array.from({ length: SIZE.rows }, rowAt).join('\n') }));
  });
  return (wanted) =>
    frames.find(({ text }) => (typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text)))?.at;
}

/** For each state, how long after the screen the card showed it. An interrupt counts from the last key. */
async function lagsOf(agent, model, round) {
  const { belay } = agent;
  const session = await agent.openReady({ size: SIZE });
  const firstShown = film(await belay.connect(), session);
  const seen = (wanted) => belay.until(session, wanted).then((now) => ({ ...now, at: performance.now() }));
  const prompt = (text) => belay.call('delivery.enqueue', { session: session.id, text });

  const asking = seen(({ waiting }) => waiting?.kind === 'permission');
  await prompt(`@bash(touch made-${round}.txt)`);
  const asked = await asking;
  const { choices } = (await belay.until(session, ({ waiting }) => waiting?.choices.length > 0)).waiting;
  const [done] = await Promise.all([seen({ state: 'ready', turns: 1 }), agent.allow(session)]);
  await belay.screenShows(session, CLOSING_WORDS);

  const [busy] = await Promise.all([seen({ state: 'busy' }), prompt(`@say(Thinking it over) @hold(${round})`)]);
  await model.held(String(round));
  await belay.screenShows(session, agent.showsWhileHeld);
  const [interrupted, pressedAt] = await Promise.all([
    seen({ state: 'ready', turns: 2 }),
    agent.interrupt(session).then(() => performance.now()),
  ]);
  await belay.call('sessions.close', { session: session.id });
  return {
    busy: busy.at - firstShown(agent.showsWhileHeld),
    waiting: asked.at - firstShown(choices.at(-1)),
    done: done.at - firstShown(CLOSING_WORDS),
    interrupted: interrupted.at - pressedAt,
  };
}

export async function benchStateLag() {
  console.log(
    `Milliseconds from the screen to the card, the worst of ${ROUNDS} rounds; below zero, the card was first`,
  );
  const worst = {};
  for (const [name, Cli] of Object.entries(AGENTS)) {
    if (!Object.values(Cli.tools).every(Boolean)) continue;
    const [belay, model] = [new Belay(), await ModelServer.start()];
    try {
      const agent = new Cli(belay, model);
      const rounds = [];
      for (let round = 0; round < ROUNDS; round++) rounds.push(await lagsOf(agent, model, round));
      const worstOf = (state) => Math.round(Math.max(...rounds.map((lags) => lags[state])));
      worst[name] = Object.fromEntries(Object.keys(rounds[0]).map((state) => [state, worstOf(state)]));
    } finally {
      await belay.dispose().finally(() => model.close());
    }
  }
  console.table(worst);
}
