import { notifierCalls } from './notifier-calls';

const hostile = { name: '-e "x" & <b>', kind: 'failed', detail: '" & (do shell script "x") <a href=y> \\n' };

it('gives osascript the text as arguments, behind a script that never changes', () => {
  const [args] = notifierCalls(hostile, 'darwin').attempts;
  const [usual] = notifierCalls({ name: 'a', kind: 'waiting', detail: '' }, 'darwin').attempts;
  expect(args.slice(0, -2)).toEqual(usual.slice(0, -2));
  expect(args.slice(-2)).toEqual(['“-e "x" & <b>” has failed', hostile.detail]);
});

it('keeps markup and escapes out of what notify-send shows', () => {
  for (const args of notifierCalls(hostile, 'linux').attempts) {
    expect(args.slice(-3)).toEqual([
      '--',
      '“-e "x" & <b>” has failed',
      '" &amp; (do shell script "x") &lt;a href=y&gt; \\\\n',
    ]);
  }
});
