import type { Provider } from '@belay/sdk';
import { oneLine } from '../base';
import { shortPath, table, type Cli } from '../cli';
import { remarksOn, rungGrid } from './rung-table';

function whereabouts({ name, version, path, install }: Provider): string {
  if (path) return `${name}${version ? ` ${version}` : ''} at ${shortPath(path)}`;
  const how = install?.command ?? install?.url;
  return `${name}, not installed${how ? `: ${how}` : ''}`;
}

function details(provider: Provider): string {
  const { id, problem, otherCopies, integration } = provider;
  const lines = [
    ...(problem ? [problem] : []),
    ...otherCopies.map(({ path, version }) => `Another copy: ${version ? `${version} at ` : ''}${shortPath(path)}`),
    ...remarksOn(provider),
  ];
  if (integration)
    lines.push(`${integration.installed ? 'Integrated' : `With \`belay integrate ${id}\``}: ${integration.summary}`);
  return [`${id}: ${whereabouts(provider)}`, ...lines].map(oneLine).join('\n  ');
}

export function addProviderCommands(cli: Cli): void {
  cli.command('providers', 'List every provider, installed or not, with its rungs and gaps').action(async () => {
    const providers = await cli.call('providers.list', {});
    cli.print(providers, `${table(rungGrid(providers))}\n\n${providers.map(details).join('\n')}`);
  });
}
