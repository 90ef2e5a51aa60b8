import fs from 'node:fs';
import os from 'node:os';
import { pathToFileURL } from 'node:url';
import { BelayError, toErrorBody, type HostStatus } from '@belay/sdk';
import { readTextIfPresent } from '../base';
import { AppWindow, describeWindow, showWindowFor } from '../browser';
import { absolutePath, AS_JSON, AS_OWNER, checkNativeModules, type Cli, type StartReport } from '../cli';
import { describeOutdatedHost } from '../home';
import type { HostBundle } from './lifecycle';

function describe({ version, url, pid, keeperPid, keeperOutdated }: HostStatus): string {
  const summary = `Belay ${version} runs at ${url} (host ${pid}, keeper ${keeperPid ?? 'starting'})`;
  return keeperOutdated ? `${summary}\nThe keeper is outdated, and is replaced once no session runs.` : summary;
}

/** The folder to add. Nobody means the whole home folder as a project, unless they name it. */
function projectFolder(dir: string | undefined): string | undefined {
  if (dir === undefined) return [os.homedir(), '/'].includes(process.cwd()) ? undefined : process.cwd();
  if (/^[\w-]+$/.test(dir) && !fs.existsSync(dir)) {
    throw new BelayError('usage', `"${dir}" is neither a command nor a folder. See \`belay --help\`.`);
  }
  return absolutePath(dir);
}

async function loadHost({ installation }: Cli): Promise<HostBundle> {
  checkNativeModules(installation);
  return (await import(pathToFileURL(installation.host).href)) as HostBundle;
}

/** Resolves with whether anything was running. */
export async function quit(cli: Cli, force: boolean): Promise<boolean> {
  let status = await cli.host.status();
  // A window outlasts a host that was stopped, at the port that the home keeps.
  const origin = status?.url ?? `http://127.0.0.1:${readTextIfPresent(cli.home.port)?.trim()}`;
  if (status) await cli.call('host.quit', { force });
  else if (fs.existsSync(cli.home.run)) status = await (await loadHost(cli)).quitWithoutHost(force);
  if (status) await cli.host.untilGone([status.pid, status.keeperPid].filter((pid) => pid !== process.pid));
  if (status) await new AppWindow(cli.home, origin).close();
  return status !== undefined;
}

async function stopHost(cli: Cli): Promise<HostStatus | undefined> {
  const status = await cli.host.status();
  if (!status) return undefined;
  await cli.call('host.stop', {});
  await cli.host.untilGone([status.pid]);
  return status;
}

async function restartHost(cli: Cli): Promise<HostStatus> {
  const before = await stopHost(cli);
  return cli.host.ensure(before && { BELAY_PORT: new URL(before.url).port });
}

/** At a terminal, offers to replace a host that is not the installed Belay. */
export async function offerRestart(cli: Cli): Promise<void> {
  const outdated = !cli.json && !cli.sessionToken && describeOutdatedHost(cli.home, cli.installation);
  if (outdated && (await cli.confirm(`${outdated} Restart it now? Every agent keeps running.`))) await restartHost(cli);
}

export function addLifecycleCommands(cli: Cli): void {
  cli.program
    .description(
      'A local workbench for running many coding agents at once.\nWith no command, it adds DIR as a project and opens the window.',
    )
    .version(cli.installation.version)
    .usage('[DIR | command] [options]')
    .helpCommand(true)
    .argument('[DIR]', 'a project folder (default: the current one)')
    .option('--json', AS_JSON)
    .option('--owner', AS_OWNER)
    .action(async (dir) => {
      const path = projectFolder(dir);
      await offerRestart(cli);
      const project = path === undefined ? null : await cli.call('projects.add', { path });
      const { url, window, notices } = await showWindowFor(cli, async () => (await cli.call('access.link', {})).url);
      cli.print({ url, project, window }, describeWindow('Belay', window, url), notices);
    });

  cli.command('start', 'Start the host in the background, with no window').action(async () => {
    const status = await cli.host.ensure();
    cli.print(status, describe(status));
  });

  cli.program
    .command('serve')
    .description('Run the host in the foreground')
    .action(async () => {
      const tellStarter = (report: StartReport) =>
        new Promise((sent) => process.send?.(report, sent) ?? sent(undefined));
      try {
        const status = await (await loadHost(cli)).runHost();
        await tellStarter({ status });
        cli.print(status, describe(status));
      } catch (error) {
        await tellStarter({ error: toErrorBody(error) });
        throw error;
      }
    });

  cli.command('status', 'Show the running host; exits 1 when there is none').action(async () => {
    const status = await cli.host.status();
    if (!status) throw new BelayError('host_unavailable', 'No host is running. `belay start` starts one.');
    cli.print(status, describe(status));
  });

  cli.command('url', 'Print a one-time link that signs a browser in').action(async () => {
    const link = await cli.call('access.link', {});
    cli.print(link, link.url);
  });

  cli.command('restart', 'Replace the host; agents keep running').action(async () => {
    const status = await restartHost(cli);
    cli.print(status, describe(status));
  });

  cli.command('stop', 'Stop the host alone; agents keep running').action(async () => {
    const stopped = (await stopHost(cli)) !== undefined;
    cli.print(
      { stopped },
      stopped ? 'The host has stopped. Agents keep running; `belay start` shows them again.' : 'No host was running.',
    );
  });

  cli
    .command('quit', 'Park every session, and end the keeper and the host')
    .option('--force', 'even if an agent is in mid-turn')
    .action(async ({ force = false }) => {
      const stopped = await quit(cli, force);
      cli.print(
        { stopped },
        stopped ? 'Belay has quit. Its sessions are parked, and can be resumed.' : 'Belay was not running.',
      );
    });
}
