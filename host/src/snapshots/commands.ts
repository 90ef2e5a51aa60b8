import { SESSION, table, type Cli } from '../cli';

export function addSnapshotCommands(cli: Cli): void {
  cli
    .command('snapshots', "List the commits that hold a session's checkout before and after each turn")
    .argument('<S>', SESSION)
    .action(async (session) => {
      const turns = await cli.call('snapshots.list', { session });
      const rows = turns.map(({ turn, start, end, lost }) => [
        String(turn),
        ...[start, end].map((commit) => commit?.slice(0, 10) ?? 'lost'),
        lost ?? '',
      ]);
      cli.print(
        turns,
        turns.length > 0 ? table([['TURN', 'START', 'END', ''], ...rows]) : 'No turn has been recorded.',
      );
    });
}
