import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { BelayError, type Footprint } from '@belay/sdk';
import { isWithin, oneLine, shellWord } from '../../base';
import { releaseProfile, snapProfiles } from '../../browser';
import { shortPath, type Cli } from '../../cli';
import { damagedDatabases, type Home, type Installation } from '../../home';
import { launcherFiles, removeLauncher } from '../../launcher';
import { quit } from '../../lifecycle/commands';
import { removeTree } from '../../processes';
import { knowsMachines, sortEntries } from '../home-entries';
import { globalPrefix } from '../update/origin';

const NOTHING: Footprint = { sessions: [], worktrees: [], saved: [], refs: [], integrations: [] };

interface Plan extends Footprint {
  launcher: string[];
  /** Those outside the home. */
  browserProfiles: string[];
  /** Null where Belay has never run. */
  home: string | null;
}

const section = (title: string, lines: string[]) =>
  lines.length > 0 ? [title, ...lines.map((line) => `  ${oneLine(line)}`)] : [];

const keptLines = ({ worktrees }: Footprint) =>
  worktrees.flatMap(({ path, keptFor }) => (keptFor.length > 0 ? `${shortPath(path)}: ${keptFor.join('; ')}` : []));

function describeHome(root: string): string {
  const { own, others } = sortEntries(root);
  const what = others.length === 0 ? shortPath(root) : `${own.join(', ')} in ${shortPath(root)}`;
  const plugins = own.includes('plugins') ? ' plugins,' : '';
  return `${what}, with the settings, the ledger,${plugins} and profiles' logins and conversations`;
}

function describe(plan: Plan, home: Home): string {
  const going = plan.worktrees.filter(({ keptFor }) => keptFor.length === 0);
  return [
    ...section('Ends these sessions:', plan.sessions),
    ...section('Removes:', [
      ...going.map(({ path, ignored }) => {
        return `the worktree ${shortPath(path)}${ignored.length > 0 ? `, with the ignored ${ignored.join(', ')}` : ''}`;
      }),
      ...plan.refs.map(({ repository, count }) => `${count} of refs/belay/* in ${shortPath(repository)}`),
      ...plan.integrations.flatMap(({ files }) => files.map((file) => `Belay's entries in ${shortPath(file)}`)),
      ...[...plan.launcher, ...plan.browserProfiles].map(shortPath),
      ...(plan.home ? [describeHome(plan.home)] : []),
    ]),
    ...section(
      'Loses the work saved from these, unless you `belay worktree restore` them first:',
      plan.saved.map(shortPath),
    ),
    ...section(
      'Loses these damaged databases, and any work saved from removed worktrees that only they know of:',
      damagedDatabases(home).map(shortPath),
    ),
    ...section('Leaves these worktrees, for what they hold:', keptLines(plan)),
  ].join('\n');
}

/** Resolves with the names that are left, since Belay did not make them. */
async function removeHome(home: Home): Promise<string[]> {
  if (fs.existsSync(home.run)) fs.rmSync(home.keeperSocket(), { force: true });
  const { own, others } = sortEntries(home.root);
  for (const name of own) await removeTree(path.join(home.root, name));
  if (others.length === 0) await removeTree(fs.realpathSync(home.root));
  return others;
}

function howToRemove(installation: Installation): string {
  const prefix = globalPrefix(installation);
  return prefix
    ? `The program itself goes with: npm uninstall --global --prefix ${shellWord(prefix)} belay`
    : `The program itself is in ${shortPath(installation.root)}, which you can delete.`;
}

function checkSafe({ home }: Cli): void {
  // Belay's `bin` or `logs` could not be told from the user's own there.
  if (fs.existsSync(home.root) && isWithin(fs.realpathSync(home.root), fs.realpathSync(os.homedir())))
    throw new BelayError('invalid_input', `BELAY_HOME is ${home.root}, which holds your own files. Tidy it by hand.`);
  const { BELAY_SPOOL } = process.env;
  if (BELAY_SPOOL && isWithin(home.root, BELAY_SPOOL))
    throw new BelayError(
      'wrong_state',
      'Uninstalling would end this very session. Run it in a terminal outside Belay.',
    );
}

export async function uninstall(cli: Cli, { yes, force }: { yes: boolean; force: boolean }): Promise<void> {
  checkSafe(cli);
  const { home } = cli;
  const hasData = fs.existsSync(home.database);
  const hasHome = hasData || knowsMachines(home.root);
  const own = { launcher: launcherFiles(home), browserProfiles: snapProfiles(home), home: hasHome ? home.root : null };
  const plan: Plan = { ...(hasData ? await cli.call('uninstall.preview', {}) : NOTHING), ...own };
  const decline = (message: string) => cli.print({ ...plan, applied: false }, message);
  if (!hasHome && own.launcher.length + own.browserProfiles.length === 0)
    return decline(`Belay has made nothing here. ${howToRemove(cli.installation)}`);

  if (!cli.json) process.stdout.write(`${describe(plan, home)}\n\n`);
  if (!yes && (cli.json || !process.stdin.isTTY))
    return decline('Nothing was changed. `belay backup FILE` keeps a copy of the home; add --yes to go on.');
  if (!yes && !(await cli.confirm('This cannot be undone, and a `belay backup` holds only the home. Go on?')))
    return decline('Nothing was changed.');

  const cleared = hasData ? await cli.call('uninstall.clear', { force }) : NOTHING;
  await releaseProfile(home);
  await quit(cli, true);
  removeLauncher(home);
  for (const profile of own.browserProfiles) await removeTree(profile);
  const left = hasHome ? await removeHome(home) : [];
  const text = [
    'Belay has removed what it made.',
    ...section('These worktrees stay:', keptLines(cleared)),
    ...section(`${shortPath(home.root)} stays, for what is not Belay's:`, left),
    howToRemove(cli.installation),
  ];
  cli.print({ ...cleared, ...own, left, applied: true }, text.join('\n'));
}
