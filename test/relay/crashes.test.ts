import { once } from 'node:events';
import http from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { itLong } from '../rig/needs';
import { eventually, processEnds } from '../rig/waiting';
import { Office, promptsTo, ticketIn } from './office';

let office, belay;
beforeEach(() => ({ belay } = office = new Office()));
afterEach(() => belay.dispose());

async function crash() {
  process.kill(belay.status.pid, 'SIGKILL');
  await processEnds(belay.status.pid);
  await belay.start();
}

it('has `belay send` wait through a crash, for an answer given while no host ran', async () => {
  const api = await office.hire('api');
  const sending = belay.run('send', api.id, 'Work');
  await api.take();
  await belay.killHost();
  await api.stub.show('> ');
  await api.stub.report({ type: 'turnEnded', outcome: 'done', answer: 'Done meanwhile' });
  await belay.start();
  expect(await sending).toMatchObject({ status: 0, stdout: 'Done meanwhile\n' });
});

it("never takes a later turn's final message for the answer", async () => {
  const api = await office.hire('api');
  const errand = await office.send(api, 'Work');
  await api.take();
  await belay.killHost();
  await api.stub.show('> ');
  const ends = (answer) => ({ type: 'turnEnded', outcome: 'done', answer });
  await api.stub.report(ends('For the errand'), { type: 'promptSubmitted' }, ends('For the user'));
  await belay.start();
  expect(await office.ended(errand)).toMatchObject({
    status: 'unanswered',
    answer: null,
    reason: expect.stringContaining('later'),
  });
});

it("types an errand that a dying host had stored as sent, and takes no turn of the user's for it", async () => {
  const api = await office.hire('api');
  await api.stub.show('> half a sen');
  await belay.until(api, { draft: true });
  const errand = await office.send(api, 'Work');
  await belay.killHost();
  const database = new Sqlite(`${belay.home}/belay.db`);
  const record = JSON.parse(database.prepare('SELECT record FROM sessions').pluck().get());
  const sent = { at: Date.now(), terminal: record.run.terminal, turns: 0, mark: 'never written' };
  Object.assign(record.queue[0], { status: 'sent', sent });
  database.prepare('UPDATE sessions SET record = ?').run(JSON.stringify(record));
  database.close();

  await api.stub.show('> ');
  await api.stub.report({ type: 'promptSubmitted' }, { type: 'turnEnded', outcome: 'done', answer: 'For the user' });
  await belay.start();
  await api.take();
  await api.finish({ answer: 'For the errand' });
  expect([(await office.ended(errand)).answer, api.prompts.length]).toEqual(['For the errand', 1]);
});

it('opens, sends, replies and collects once where each first response is lost', async () => {
  const lead = await office.hire('lead');
  await lead.begin();
  const { url, pid } = belay.status;
  const lost = new Set();
  const lossy = http.createServer((request, response) => {
    const onward = http.request(url + request.url, { method: 'POST', headers: request.headers }, (answer) => {
      if (!request.url.includes('errands.') || lost.has(request.url))
        return answer.pipe(response.writeHead(answer.statusCode));
      lost.add(request.url);
      response.destroy();
    });
    request.pipe(onward);
  });
  await once(lossy.listen(0, '127.0.0.1'), 'listening');
  belay.onDispose(() => lossy.close());
  belay.user.write(
    `${belay.home}/run/host.json`,
    JSON.stringify({ pid, url: `http://127.0.0.1:${lossy.address().port}` }),
  );

  const opened = JSON.parse(
    (await lead.run('open', '--provider', 'stub', '--worktree', '--task', 'One', '--json')).stdout,
  );
  const worker = await office.meet(opened);
  await worker.take();
  expect(await worker.run('reply', opened.ticket, 'Done')).toMatchObject({ status: 0 });
  expect(await lead.run('wait')).toMatchObject({ status: 0, stdout: 'Done\n' });
  expect(await lead.run('send', worker.id, 'Two', '--timeout', '0')).toMatchObject({ status: 3 });

  expect(lost.size).toBe(5);
  expect(await belay.call('errands.list', {})).toMatchObject([{ text: 'One', collected: true }, { text: 'Two' }]);
  expect([await belay.json('ls'), await belay.json('worktree', 'list')].map(({ length }) => length)).toEqual([2, 1]);
});

/** The same numbers in every run. When each kill lands is still up to the machine. */
function seeded(seed) {
  return (below) => (seed = (seed * 48_271) % 2_147_483_647) % below;
}

/** A refusal has a code. Anything else is a call that a kill cut off. */
async function persistently(call) {
  const attempt = () => call().catch((error) => (error.name === 'BelayError' ? Promise.reject(error) : undefined));
  return eventually(attempt, 'the host to answer');
}

/** Works like an agent, with no regard for the host: it answers even tasks by a reply, and odd ones by its last word. */
async function work({ stub, call }, received, isOver) {
  for (let taken = 0; ; taken++) {
    while (!promptsTo(stub)[taken] && !isOver()) await once(stub, 'update');
    const prompt = promptsTo(stub)[taken];
    if (!prompt) return;
    const number = Number(/\] Task (\d+)$/.exec(prompt)?.[1] ?? NaN);
    const ticket = ticketIn(prompt);
    if (ticket) received.push(number);
    await stub.report({ type: 'promptSubmitted' });
    if (number % 2 === 0)
      await persistently(() => call('errands.reply', { ticket, text: `Result ${number}`, key: `reply-${ticket}` }));
    await stub.show('> ');
    await stub.report({
      type: 'turnEnded',
      outcome: 'done',
      answer: number % 2 === 1 ? `Result ${number}` : 'Replied.',
    });
  }
}

itLong(
  'loses none of 200 errands and delivers none twice, with the host killed at random',
  async () => {
    const [COUNT, KILLS] = [200, 8];
    const random = seeded(20_261_225);
    const staff = await Promise.all(Array.from({ length: 10 }, (_, at) => office.hire(`stub ${at}`)));
    const [senders, receivers] = [staff.slice(0, 4), staff.slice(4)];
    const routes = Array.from({ length: COUNT }, () => [senders[random(4)], receivers[random(6)]]);
    const kills = Array.from({ length: KILLS }, (_, at) => ({ after: at * 22 + random(22), thenMs: random(40) }));

    const received = [];
    const results = [];
    const working = staff.map((each) => work(each, received, () => results.length === COUNT));
    const unsent = routes.entries();
    const lanes = Array.from({ length: 30 }, async () => {
      for (const [number, [sender, receiver]] of unsent) {
        const { ticket } = await persistently(() =>
          sender.send(receiver, `Task ${number}`, { key: `send-key-${number}` }),
        );
        for (let heard; !heard?.news;)
          heard = await persistently(() => sender.call('errands.wait', { ticket, timeoutSeconds: 10 }));
        results.push({ number, ...(await persistently(() => sender.call('errands.collect', { ticket }))) });
      }
    });
    const killing = (async () => {
      for (const { after, thenMs } of kills) {
        await eventually(() => results.length >= after, `${after} results`);
        await delay(thenMs);
        await crash();
      }
    })();
    await Promise.all([...lanes, killing]);
    for (const { stub } of staff) stub.emit('update');
    await Promise.all(working);

    expect(results.filter(({ number, answer }) => answer !== `Result ${number}`)).toEqual([]);
    expect(received.toSorted()).toEqual([...routes.keys()].toSorted());
    expect((await belay.call('errands.list', {})).map(({ collected }) => collected)).toEqual(Array(COUNT).fill(true));
  },
  300_000,
);
