import { shortPath, table, type Cli } from '../cli';

export function addProviderCommands(cli: Cli): void {
  cli.command('providers', 'List every provider, installed or not, with its rungs').action(async () => {
    const providers = await cli.call('providers.list', {});
    const rows = providers.map(({ id, name, version, rungs, path, install }) => {
      const how = install?.command ?? install?.url;
      return [
        id,
        name,
        version ?? '',
        rungs.join(', '),
        path ? shortPath(path) : `not installed${how ? `: ${how}` : ''}`,
      ];
    });
    cli.print(providers, table([['ID', 'NAME', 'VERSION', 'RUNGS', 'PATH'], ...rows]));
  });
}
