import { PtyProcess } from './pty-process';

const LINES = 8000;
const WHOLE = Array.from({ length: LINES }, (_, line) => `€${line + 1}€\r\n`).join('');

/** Resolves with all that a program printed just before its end. */
function printed(afterChunk) {
  const request = { file: 'seq', args: ['-f', '€%g€', `${LINES}`], cwd: '/', size: { cols: 80, rows: 24 } };
  return new Promise((resolve) => {
    let text = '';
    const output = (data) => {
      text += data;
      afterChunk(program, text);
    };
    const env = { PATH: process.env.PATH };
    const program = new PtyProcess({ ...request, env }, { output, exited: () => resolve(text) });
  });
}

const stall = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
const isNearEnd = (text) => WHOLE.length - text.length < 16_000;

it('loses no last output to a keeper that is slow', async () => {
  expect(await printed((_, text) => isNearEnd(text) && stall(120))).toBe(WHOLE);
});

it('loses no last output when it is paused as the program ends', async () => {
  expect(await printed((program, text) => WHOLE.length - text.length < 4000 && program.pause())).toBe(WHOLE);
});
