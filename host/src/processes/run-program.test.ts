import { runProgram } from './run-program';

/** Answers a moment after it is asked, unless its input has ended by then. */
const SERVER = `process.stdin.on('data', (text) => {
  console.log('asked');
  setTimeout(() => console.log('answer to ' + text), 200);
}).on('end', () => process.exit())`;

const ask = (holdInputUntil) =>
  runProgram(process.execPath, ['-e', SERVER], { env: {}, input: 'ping', holdInputUntil, timeoutMs: 45_000 });

it('keeps the input open until the output is complete', async () => {
  expect(await ask((stdout) => stdout.includes('answer'))).toMatchObject({ stdout: 'asked\nanswer to ping\n' });
});

it('rejects when the test of the output throws', async () => {
  await expect(ask(JSON.parse)).rejects.toThrow('could not be read');
});
