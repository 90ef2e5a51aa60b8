#!/usr/bin/env node
// A stand-in for an agent CLI. It tells the test its argv, environment and input, and does what the test says.
import { spawn, spawnSync } from 'node:child_process';
import net from 'node:net';
import readline from 'node:readline';

if (process.argv[2] === '--version') {
  console.log(process.env.STUB_VERSION ?? '1.2.3');
  process.exit();
}

const test = net.connect(process.env.STUB_SOCKET).on('close', () => process.exit());
const tell = (message) => test.write(`${JSON.stringify(message)}\n`);
const size = () => ({ cols: process.stdout.columns, rows: process.stdout.rows });

const actions = {
  write: (text) => new Promise((done) => process.stdout.write(text, done)),
  run: (command, input) => spawnSync('sh', ['-c', command], { input, encoding: 'utf8' }),
  spawn: (command, detached) => spawn('sh', ['-c', command], { detached, stdio: 'ignore' }).pid,
  exit: (code) => process.exit(code),
};

process.stdin.setRawMode(true).setEncoding('utf8');
process.stdin.on('data', (input) => tell({ input }));
process.stdout.on('resize', () => tell({ size: size() }));
tell({
  started: { pid: process.pid, argv: process.argv.slice(2), env: process.env, cwd: process.cwd() },
  size: size(),
});

for await (const line of readline.createInterface({ input: test })) {
  const { id, action, args } = JSON.parse(line);
  tell({ id, result: await actions[action](...args) });
}
