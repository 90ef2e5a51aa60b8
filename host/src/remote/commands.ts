import { BelayError } from '@belay/sdk';
import { describeWindow, showWindowFor } from '../browser';
import type { Cli } from '../cli';
import type { FarHost } from './far-host';
import { MachineRecords } from './machine-records';
import { Tunnel } from './tunnel';

/** `words` are those before `--`. */
function checkWords([machine, ...strays]: readonly string[]): void {
  if (machine === undefined) throw new BelayError('usage', 'The host comes before --. See `belay ssh --help`.');
  if (!/^[^-\s\p{Cc}][^\s\p{Cc}]*$/u.test(machine))
    throw new BelayError('usage', `"${machine}" is no host. Give it as ssh takes it, such as user@example.com.`);
  if (strays.length > 0)
    throw new BelayError('usage', `"${strays.join(' ')}" is one word too many. Options for ssh go after --.`);
}

export function addRemoteCommands(cli: Cli): void {
  cli
    .command('ssh', "Open another machine's Belay through ssh, and keep the connection until Ctrl+C")
    .argument('<HOST>', 'a host as ssh takes it, such as a name from ~/.ssh/config')
    .argument('[ARGS...]', 'after --, options for ssh')
    .option('--belay <PATH>', 'the belay command on that machine', 'belay')
    .option('--no-window', 'only print the link')
    .action(async (machine, args, { belay, window: wantsWindow }) => {
      checkWords([machine, ...args].slice(0, 1 + args.length - cli.rest.length));
      const destination = { machine, sshArgs: cli.rest, belay };
      const records = new MachineRecords(cli.home, destination);

      const show = async (host: FarHost, epilogue: string) => {
        const { url, window, notices } = wantsWindow
          ? await showWindowFor(cli, () => host.link())
          : { url: await host.link(), window: 'none' as const, notices: [] };
        cli.print(
          { url, machine, window },
          `${describeWindow(`Belay on ${machine}`, window, url)}\n${epilogue}`,
          notices,
        );
      };

      const shared = await Tunnel.join(destination, records);
      if (shared) return show(shared, 'Another `belay ssh` holds the connection.');

      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
      const tunnel = await Tunnel.open(destination, records, (news) => cli.warn(news));
      await Promise.all([tunnel.keep(), show(tunnel.host, 'Ctrl+C disconnects. The agents there keep running.')]);
    });
}
