import type { Environment, Update } from '@belay/sdk';
import { oneLine } from '../../base';
import { shortPath, type Cli } from '../../cli';
import { offerRestart } from '../../lifecycle/commands';
import { Updater } from './updater';

const MOST_SHOWN = 40;

function describe({ source, from, to, changes }: Update): string {
  const more = changes.length - MOST_SHOWN;
  return [
    `${from === to ? `A newer build of Belay ${to}` : `Belay ${from} → ${to}`}, from ${oneLine(shortPath(source))}`,
    ...changes.slice(0, MOST_SHOWN).map((subject) => `  ${oneLine(subject)}`),
    ...(more > 0 ? [`  and ${more} more`] : []),
  ].join('\n');
}

export async function update(cli: Cli, source: string | undefined, { check }: { check: boolean }): Promise<void> {
  const approve = (found: Update) => {
    if (!cli.json) process.stdout.write(`${describe(found)}\n${check ? '' : 'Installing, which can take minutes…\n'}`);
    return !check;
  };
  const outcome = await new Updater(cli.installation, process.env as Environment).run({ source, approve });
  if (!outcome.available) return cli.print(outcome, `Belay ${outcome.from} is up to date.`);
  if (!outcome.installed) return cli.print(outcome, 'Without --check, this is installed.');
  cli.print(outcome, `Belay ${outcome.to} is installed.`);
  // Having looked for the host, the command ends by saying so if that is still the old one.
  if (cli.host.endpoint()) await offerRestart(cli);
}
