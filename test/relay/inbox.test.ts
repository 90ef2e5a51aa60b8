import { Office, ticketIn } from './office';

let office, belay;
beforeAll(() => ({ belay } = office = new Office()));
afterAll(() => belay.dispose());

const hire = (...names) => Promise.all(names.map((name) => office.hire(name)));
const lineOf = (colleague, errandLine) => belay.until(colleague, { errandLine });
const waitAs = (colleague, { ticket } = {}, timeoutSeconds = 45) =>
  colleague.call('errands.wait', { ticket, timeoutSeconds });

async function answer(receiver, text) {
  await receiver.take();
  await receiver.finish({ answer: text });
}

it.concurrent('notes a result that nobody collected, once, and a private one never', async () => {
  const [web, api] = await hire('web', 'api');
  const secret = await web.send(api, 'In private', { private: true });
  const collected = await web.send(api, 'Collected');
  const abandoned = await web.send(api, 'Abandoned');
  await lineOf(web, '2 tasks out');
  await web.begin();
  for (const text of ['Hush', 'Taken', 'Left']) await answer(api, text);
  await lineOf(web, '2 answers to collect');

  expect(await web.run('wait')).toMatchObject({ status: 0, stdout: 'Taken\n' });
  // Neither a list, nor the owner's wait, nor a waiter that never confirms takes the other.
  await web.run('errands');
  await belay.run('wait', abandoned.ticket);
  await waitAs(web, abandoned);
  await lineOf(web, '1 answer to collect');
  await web.finish();

  const note = await web.take();
  expect(note).toMatch(
    new RegExp(`^\\[Belay note, not from your user\\] "api" has answered errand ${abandoned.ticket}`),
  );
  expect(note).not.toMatch(new RegExp(`${secret.ticket}|${collected.ticket}|Left`));
  await web.finish();

  const later = await web.send(api, 'Later');
  await answer(api, 'Late');
  expect((await web.take()).match(/errand t\w+/g)).toEqual([`errand ${later.ticket}`]);
  for (const stdout of ['Left\n', 'Late\n']) expect(await web.run('wait')).toMatchObject({ stdout });
  await expect(waitAs(web)).rejects.toMatchObject({ code: 'not_found' });
  expect(await web.run('wait', secret.ticket)).toMatchObject({ status: 0, stdout: 'Hush\n' });
});

it.concurrent('withdraws a note that waits behind a draft once its result is collected', async () => {
  const [web, api] = await hire('web', 'api');
  await web.stub.show('> half a sen');
  await web.send(api, 'Work');
  await answer(api, 'Done');
  await belay.until(web, ({ queue }) => queue[0]?.reason === 'draft');
  await web.run('wait');
  await belay.until(web, { queue: [] });
  expect(web.stub.input).toBe('');
});

it.concurrent('gives two waits side by side a result each', async () => {
  const [web, api] = await hire('web', 'api');
  await web.begin();
  for (const text of ['One', 'Two']) await web.send(api, text);
  const waits = [waitAs(web), waitAs(web)];
  await answer(api, 'First');
  await web.call('errands.collect', { ticket: (await Promise.race(waits)).errand.ticket });
  await answer(api, 'Second');
  expect((await Promise.all(waits)).map(({ errand }) => errand.answer).sort()).toEqual(['First', 'Second']);
});

it.concurrent('tells the sender once that the receiver waits on a person, and that it has closed', async () => {
  const [web, api] = await hire('web', 'api');
  const errand = await web.send(api, 'Work');
  await api.take();
  await api.stub.show('Allow rm?');
  await lineOf(web, '1 task out (1 waiting)');
  expect(await web.take()).toContain(`"api" waits on a person, which holds up errand ${errand.ticket}.`);
  await web.finish();

  await api.stub.show('Allow mv?');
  await belay.until(api, { waiting: { message: 'Allow mv?' } });
  const reason = '"api" waits on a person: Allow mv?';
  expect(await waitAs(web, errand, 0)).toMatchObject({ news: null, errand: { reason } });
  await belay.call('sessions.close', { session: api.id });
  expect(await web.take()).toContain(`Errand ${errand.ticket} to "api" has ended without an answer.`);
});

it.concurrent('has `belay send` say once that the receiver waits on a person, and wait on', async () => {
  const [api] = await hire('api');
  await api.stub.show('Allow this folder?');
  await belay.until(api, { state: 'waiting' });
  const { status, stderr } = await belay.run('send', api.id, 'Work', '--timeout', '3');
  expect([status, stderr]).toEqual([
    3,
    expect.stringMatching(/^belay: "api" waits on a person: Allow this folder\?\nbelay: Errand \w+ is queued.*\n$/),
  ]);
});

it.concurrent("holds a worker's answer until it has taken up the errands that it sent", async () => {
  const [api, db] = await hire('api', 'db');
  const errand = await office.send(api, 'Build it');
  await api.take();
  const own = await api.send(db, 'Which table?');
  await api.finish({ answer: 'I have asked db.' });
  await lineOf(api, 'owes you an answer, 1 task out');
  expect(await office.show(errand)).toMatchObject({
    status: 'delivered',
    reason: '"api" waits for errands of its own.',
  });

  await answer(db, 'users');
  expect(await api.take()).toContain(own.ticket);
  await api.run('wait');
  await api.finish({ answer: 'Built on users.' });
  expect(await office.ended(errand)).toMatchObject({ status: 'answered', answer: 'Built on users.' });
});

it.concurrent('refuses a wait that would deadlock, at once or as soon as it would', async () => {
  const [a, b, c] = await hire('a', 'b', 'c');
  await a.begin();
  const first = await a.send(b, 'One');
  await b.take();
  const second = await b.send(c, 'Two');
  await c.take();
  const waits = [waitAs(a, first).catch((error) => error), waitAs(b, second)];
  await expect(waitAs(c, second)).rejects.toMatchObject({ code: 'conflict' });

  const refused = await c.run('send', a.id, 'Three');
  expect(refused).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`"b" waits for your answer to errand ${second.ticket}`),
  });
  expect(await c.call('errands.list', {})).toHaveLength(1);

  // Without a wait it is taken, and the answer that "a" waits for then waits for "a".
  await c.finish({ answer: 'Two done' });
  await b.call('errands.collect', { ticket: (await waits[1]).errand.ticket });
  const question = await b.send(a, 'What did you mean?');
  await b.finish({ answer: 'I have asked.' });
  expect(await waits[0]).toMatchObject({ code: 'conflict', message: expect.stringContaining(question.ticket) });
  await a.finish();
  expect(ticketIn(await a.take())).toBe(question.ticket);
});
