import path from 'node:path';
import { USAGE_GROUPINGS } from '@belay/sdk';
import { InvalidArgumentError, Option } from '@commander-js/extra-typings';
import type { Cli } from '../cli';
import { handsOnText, noticesOf, reportText } from './report-text';

const PROGRESS_MS = 300;

function parseDay(text: string): string {
  const day = text.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  // Date takes the 30th of February for a day in March.
  if (/^\d{4}-\d\d-\d\d$/.test(day) && new Date(day).toJSON()?.startsWith(day)) return day;
  throw new InvalidArgumentError('Give a day such as 2026-12-24.');
}

/** This shell's zone, which need not be the one that the host started in. */
function ownTimeZone(): string | undefined {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone === 'Etc/Unknown' ? undefined : timeZone;
}

/** Intl takes a rule such as `JST-9` for no zone, or for UTC. */
function timeZoneNotices(): string[] {
  const { TZ = '' } = process.env;
  if (!/^[^/:]*[1-9]/.test(TZ) || (ownTimeZone() ?? 'UTC') !== 'UTC') return [];
  return [`TZ=${TZ} names no zone, so the days may not be yours. Set it to a name such as Asia/Tokyo.`];
}

async function withScanProgress<Result>(cli: Cli, work: Promise<Result>): Promise<Result> {
  if (!process.stderr.isTTY) return work;
  let isOver = false;
  const show = (text: string) => !isOver && process.stderr.write(`\r\x1b[K${text}`);
  const ask = async () => {
    const { scan } = await cli.call('usage.progress', {});
    if (scan?.total)
      show(`Reading transcripts: ${Math.floor((100 * scan.done) / scan.total)}% of ${Math.ceil(scan.total / 1e6)} MB`);
  };
  const timer = setInterval(() => void ask().catch(() => undefined), PROGRESS_MS);
  return work.finally(() => {
    clearInterval(timer);
    show('');
    isOver = true;
  });
}

export function addUsageCommands(cli: Cli): void {
  cli
    .command('usage', 'Show the tokens and cost of every conversation, also of those started outside Belay')
    .addOption(new Option('--by <GROUP>', 'what to sum by').choices(USAGE_GROUPINGS).default('day' as const))
    .option('--since <DATE>', 'the first day, such as 2026-12-24, in your time zone', parseDay)
    .option('--until <DATE>', 'the last day', parseDay)
    .addOption(new Option('--csv', 'print the rows for a spreadsheet').conflicts('json'))
    .addOption(new Option('--hands-on', "list each session's hands-on time instead").conflicts(['by', 'csv']))
    .action(async ({ by, since, until, csv, handsOn }) => {
      const period = { since, until, timeZone: ownTimeZone() };
      if (handsOn) {
        const times = await cli.call('usage.handsOn', period);
        return cli.print(times, handsOnText(times), timeZoneNotices());
      }
      await cli.endpoint();
      if (csv) {
        const report = await withScanProgress(cli, cli.call('usage.export', { ...period, by }));
        return cli.print(report, report.csv.trimEnd(), [...timeZoneNotices(), ...noticesOf(report)]);
      }
      const report = await withScanProgress(cli, cli.call('usage.report', { ...period, by }));
      const text = cli.json ? '' : reportText(by, report, path.join(cli.home.root, 'prices.json'));
      cli.print(report, text, [...timeZoneNotices(), ...noticesOf(report)]);
    });

  const prices = cli.program.command('prices').description('Manage the prices that estimates are made from');
  cli.command('refresh', 'Download the latest prices, and reprice every estimate', prices).action(async () => {
    const outcome = await cli.call('prices.refresh', {});
    cli.print(outcome, `Took the prices of ${outcome.models} models from ${outcome.url}.`);
  });
}
