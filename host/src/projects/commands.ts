import { absolutePath, shortPath, table, type Cli } from '../cli';

export function addProjectCommands(cli: Cli): void {
  const project = cli.program.command('project').description('Work with projects');

  cli.command('list', 'List projects, closed ones included', project).action(async () => {
    const projects = await cli.call('projects.list', {});
    const rows = projects.map(({ name, path, open }) => [name, shortPath(path), open ? '' : 'closed']);
    cli.print(projects, table(rows) || 'No projects. `belay DIR` adds one.');
  });

  cli
    .command('add', 'Add a folder as a project, or reopen it', project)
    .argument('<DIR>', 'the folder')
    .action(async (dir) => cli.print(await cli.call('projects.add', { path: absolutePath(dir) }), ''));

  cli
    .command('close', 'Hide a project; its cards and settings are kept', project)
    .argument('<DIR>', "the project's folder")
    .option('--force', 'park its running sessions instead of refusing')
    .action(async (dir, { force }) =>
      cli.print(await cli.call('projects.close', { path: absolutePath(dir), force }), ''),
    );
}
