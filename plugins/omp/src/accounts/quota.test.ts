import { z } from 'zod';
import { quota } from './quota';

const read = (usage) =>
  quota({ z, run: async () => ({ exitCode: 0, stdout: JSON.stringify(usage) }) }).read({ binary: 'omp', env: {} });

it('takes a share from whichever figures a limit has, and leaves out one that has none', async () => {
  const limits = [
    { label: 'Claude 5 Hour', window: { durationMs: 18_000_000, resetsAt: 1234 }, amount: { usedFraction: 0.25 } },
    { label: 'Requests', amount: { used: 30, limit: 300, unit: 'requests' } },
    { label: 'Balance', amount: { remaining: 12, unit: 'usd' } },
    'of a later shape',
  ];
  expect(await read({ reports: [{ provider: 'anthropic', limits }] })).toEqual({
    windows: [
      { label: 'Claude 5 Hour', durationMinutes: 300, resetsAt: 1234, usedPercent: 25 },
      { label: 'Requests', usedPercent: 10 },
    ],
  });
});

it('tells several logins apart, and fails where a login gave no figures', async () => {
  const limits = [{ label: 'Week', amount: { remainingFraction: 0.5 } }];
  const reports = ['a', 'b'].map((email) => ({ provider: 'zai', limits, metadata: { email } }));
  expect((await read({ reports })).windows.map(({ label }) => label)).toEqual(['Week (zai, a)', 'Week (zai, b)']);
  await expect(read({ reports: [], accountsWithoutUsage: [{ provider: 'zai' }] })).rejects.toThrow(
    'no figures from zai',
  );
});
