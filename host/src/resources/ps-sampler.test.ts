import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { holdingsIn, sampleWithPs } from './ps-sampler';
import { addUp } from './trees';

// In the form that the manuals of ps and lsof give.
const ps = `
    1     0  9000 /sbin/launchd
  500     1  1000 agent HOME=/Users/me BELAY_SESSION=aa
  501   500   200 /bin/sh -c serve
  502   501    30 node serve.js
  600     1     4 node daemon.js BELAY_SESSION=aa TERM=xterm
  700     1   500 other BELAY_SESSION=closed
  800   801     1 circle
  801   800     1 circle
`;
const lsof = 'p502\nf20\nn*:8080\nf21\nn[::1]:8080\np600\nf3\nn127.0.0.1:900\np700\nf3\nn*:22\n';

it("adds up a session's children and the daemons that left it, and nothing else", () => {
  expect(addUp(holdingsIn({ ps, lsof }, new Map([[500, 'aa']])))).toEqual([
    { session: 'aa', processes: 4, memoryBytes: 1234 * 1024, ports: [900, 8080] },
  ]);
});

it('finds the memory and the port of a server, and a daemon by its marker, with the real ps and lsof', async () => {
  const serve = "const s = net.createServer().listen(0, '127.0.0.1', () => console.log(String(s.address().port)))";
  const server = spawn(process.execPath, ['-e', serve], { env: {} });
  const daemon = spawn('/bin/cat', { env: { BELAY_SESSION: `s${server.pid}` } });
  try {
    const port = Number(await once(server.stdout, 'data'));
    const [use] = addUp(await sampleWithPs(new Map([[server.pid, `s${server.pid}`]])));
    expect(use).toMatchObject({ processes: 2, ports: [port] });
    expect(use.memoryBytes).toBeGreaterThan(10_000_000);
  } finally {
    for (const child of [server, daemon]) child.kill();
  }
});
