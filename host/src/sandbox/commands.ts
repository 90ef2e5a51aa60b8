import type { Grant, GrantKind, OutputOf } from '@belay/sdk';
import { oneLine } from '../base';
import { absolutePath, type Cli } from '../cli';

const GIT: Record<OutputOf<'sandbox.preview'>['git'], string> = {
  commits: 'A confined agent can edit and commit here.',
  readOnly: 'This is a main checkout, so a confined agent can edit here but not commit. In a worktree it can.',
  none: 'A confined agent can edit this folder.',
};

const GIVES_AWAY: Record<GrantKind, string> = {
  sshAgent: "signing in wherever the ssh agent's keys do, and your known_hosts",
  githubToken: 'your GitHub token, with all that it can do in every repository',
  readPaths: 'reading these paths, and so sending them out',
  writePaths: 'changing these paths; what is left there may run outside',
};

const describe = ({ kind, on, items }: Grant) => [
  `  ${`sandbox.${kind}`.padEnd(20)} ${on ? 'on ' : 'off'}  ${GIVES_AWAY[kind]}`,
  ...items.map((item) => `      ${oneLine(item)}`),
];

export function addSandboxCommands(cli: Cli): void {
  cli
    .command('sandbox', 'Show what a confined session in a folder could do, and what each grant gives away')
    .argument('[DIR]', 'the folder', '.')
    .action(async (folder) => {
      const preview = await cli.call('sandbox.preview', { cwd: absolutePath(folder) });
      const lines = [
        preview.problem ?? GIT[preview.git],
        ...(preview.wasConfined ? ['One has worked here, so an unconfined agent needs --no-sandbox.'] : []),
        '\nGrants, which `belay config set` changes:',
        ...preview.grants.flatMap(describe),
      ];
      cli.print(preview, lines.join('\n'));
    });
}
