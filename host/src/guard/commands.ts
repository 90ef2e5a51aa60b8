import { SESSION, type Cli } from '../cli';

export function addGuardCommands(cli: Cli): void {
  cli
    .command('guard', 'Drop the keys and slash commands that would close or suspend a session')
    .argument('<S>', SESSION)
    .option('--off', 'let every key through again')
    .action(async (session, { off }) => cli.print(await cli.call('sessions.guard', { session, guarded: !off }), ''));
}
