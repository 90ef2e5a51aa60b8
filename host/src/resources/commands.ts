import { SESSION, table, type Cli } from '../cli';

export function addResourceCommands(cli: Cli): void {
  cli.command('resources', "Show the memory and listening ports of each session's processes").action(async () => {
    const [all, sessions] = await Promise.all([cli.call('resources.list', {}), cli.call('sessions.list', {})]);
    const rows = all
      .toSorted((a, b) => b.memoryBytes - a.memoryBytes)
      .map(({ session, processes, memoryBytes, ports }) => [
        session,
        sessions.find(({ id }) => id === session)?.name ?? '',
        String(processes),
        `${Math.round(memoryBytes / 2 ** 20)} MB`,
        ports.join(' '),
      ]);
    const heading = ['ID', 'NAME', 'PROCESSES', 'MEMORY', 'PORTS'];
    cli.print(all, rows.length > 0 ? table([heading, ...rows]) : 'No session is running.');
  });

  cli
    .command('pin', 'Pin a session: it is listed first, and never parked unasked')
    .argument('<S>', SESSION)
    .option('--off', 'take the pin off')
    .action(async (session, { off }) => cli.print(await cli.call('sessions.pin', { session, pinned: !off }), ''));
}
