import { BelayError } from '@belay/sdk';
import { checkoutNamed, IN_CHECKOUT, table, type Cli } from '../cli';

export function addForecastCommands(cli: Cli): void {
  cli
    .command('conflicts', "Say where a checkout's work would conflict with its base or with another checkout")
    .argument('[S]', IN_CHECKOUT)
    .option('--tell', 'also tell that session')
    .action(async (session, { tell }) => {
      if (tell && session === undefined) throw new BelayError('usage', 'Name the session to tell.');
      const forecast = await (tell && session
        ? cli.call('forecast.tell', { session })
        : cli.call('forecast.show', checkoutNamed(session)));
      const rows = forecast.conflicts.flatMap(({ name, path, files }) =>
        files.map((file) => [path ? name : `${name} (base)`, file]),
      );
      cli.print(
        forecast,
        table(rows) || (forecast.problem ? '' : 'No conflict is in sight.'),
        forecast.problem ? [forecast.problem] : [],
      );
    });
}
