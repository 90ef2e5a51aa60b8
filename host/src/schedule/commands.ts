import { BelayError } from '@belay/sdk';
import { SESSION, table, type Cli } from '../cli';
import { parseTime } from './parse-time';

const when = (at: number) => new Date(at).toLocaleString();

export function addScheduleCommands(cli: Cli): void {
  cli
    .command('schedule', 'Queue a prompt at a later time; with no TEXT, list what is scheduled')
    .argument('<S>', SESSION)
    .argument('[TEXT]', 'the prompt; - reads stdin')
    .option('--at <time>', 'such as +90m, 17:30 or 2027-01-04T09:00')
    .option('--cancel <id>', 'drop this prompt or continuation first')
    .action(async (session, text, { at, cancel }) => {
      if ((text === undefined) !== (at === undefined)) throw new BelayError('usage', 'Give both TEXT and --at TIME.');
      const wish = text !== undefined && at !== undefined && { at: parseTime(at), text: await cli.text(text) };
      if (cancel) await cli.call('schedule.cancel', { session, id: cancel });
      if (wish) {
        const scheduled = await cli.call('schedule.add', { session, ...wish });
        return cli.print(scheduled, `Prompt ${scheduled.id} will be queued at ${when(scheduled.at)}.`);
      }
      const all = await cli.call('schedule.list', { session });
      cli.print(
        all,
        table(all.map(({ id, at, text }) => [id, when(at), text.slice(0, 60)])) || 'Nothing is scheduled.',
      );
    });
}
