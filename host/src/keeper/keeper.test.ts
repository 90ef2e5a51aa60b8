import { once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import { Sandbox } from '@belay/test/sandbox';
import { encodeFrame, FrameDecoder } from './framing';
import { Keeper } from './keeper';

it('leaves only when the host has been sent every reply', async () => {
  const user = new Sandbox();
  const server = net.createServer().listen(path.join(user.root, 'keeper.sock'));
  const host = net.connect(server.address());
  const [socket] = await once(server, 'connection');
  new Keeper(() => socket.destroy()).accept(socket);

  // The refusal repeats the name, which makes a reply far larger than the socket's buffer.
  const methods = ['hello', 'x'.repeat(4_000_000), 'leave'];
  host.write(Buffer.concat(methods.map((method, id) => encodeFrame({ id, method, params: {} }))));
  const decoder = new FrameDecoder();
  const answered = [];
  for await (const chunk of host) answered.push(...decoder.push(chunk).map(({ message }) => message.id));
  server.close();
  user.remove();
  expect(answered).toEqual([0, 1, 2]);
});
