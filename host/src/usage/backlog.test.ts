import { Backlog } from './backlog';

const MB = 1024 * 1024;

it('gives each source to one worker once, and counts the progress of both up to the whole', async () => {
  const unread = [0, 30, 30, 100, 0, 47, 1, 5, 0].map((size, id) => ({ id, bytes: size * MB }));
  const [heard, portions] = [[], []];
  const backlog = new Backlog(unread, ({ done }) => heard.push(done / MB));
  const worker = {
    async run(_job, portion, onProgress) {
      portions.push(portion.map(({ id }) => id));
      onProgress({ done: MB });
    },
  };
  const readAll = async () => {
    while (!backlog.isTaken) await backlog.readPortion(worker);
  };
  await Promise.all([readAll(), readAll()]);
  expect(portions).toEqual([[0, 1, 2], [3], [4, 5, 6], [7, 8]]);
  expect(heard).toEqual(heard.toSorted((a, b) => a - b));
  expect([heard.at(-1), backlog.total / MB]).toEqual([213, 213]);
});
