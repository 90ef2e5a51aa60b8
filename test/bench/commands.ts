import { spawn } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';
import { interleaved, sized, timed, verdictOn, withCleanup } from './measuring';

const ROUNDS = sized('ROUNDS', 21);
const SESSIONS = 20;
const REPORT = JSON.stringify({ events: [{ type: 'working' }] }).padEnd(1500);

/** From start to exit. */
const timeCommand = ([file, ...args], env, input = '') =>
  timed(async () => {
    const child = spawn(file, args, { env, stdio: ['pipe', 'ignore', 'inherit'] });
    child.stdin.end(input);
    const [status] = await once(child, 'exit');
    if (status !== 0) throw new Error(`${file} exited with ${status}`);
  });

async function compare(title, ours, peer, theirs, atMost) {
  const [ourMs, theirMs] = await interleaved(ROUNDS, [ours, theirs]);
  const figures = `${ourMs.toFixed(1)} ms, ${(ourMs / theirMs).toFixed(2)} times ${peer} (${theirMs.toFixed(1)} ms)`;
  console.log(`${title}: ${figures}; ${verdictOn(ourMs / theirMs, { atMost })}`);
}

export const benchCommands = () =>
  withCleanup(async (atEnd) => {
    const belay = new Belay();
    atEnd(() => belay.dispose());
    const stub = await new Stubs(belay).openReady();
    for (let count = 1; count < SESSIONS; count++) await belay.open({ provider: 'shell', args: ['cat'] });
    const node = (args) => () => timeCommand([process.execPath, ...args], belay.env);
    await compare(`belay ls, of ${SESSIONS} sessions`, node([belay.bin, 'ls']), 'node -e 0', node(['-e', '0']), 4);

    // It answers at once, so that curl is charged with nothing but itself.
    const server = http.createServer((request, response) => request.resume().on('end', () => response.end()));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    atEnd(() => server.close());
    const url = `http://127.0.0.1:${server.address().port}/`;
    const report = (words) => () => timeCommand(words, stub.env, REPORT);
    const curl = ['curl', '-q', '-sSf', '--noproxy', '*', '-H', 'Expect:', '--data-binary', '@-', url];
    await compare('A hook report of 1.5 KB', report([stub.env.BELAY_HOOK, 'belay']), 'curl', report(curl), 1.5);
    // The script succeeds whatever happens, so only this shows that the reports arrived.
    await belay.until(stub, () => true);
    if (!(await belay.run('explain', stub.id)).stdout.includes('working'))
      throw new Error('No report reached the host');
  });
