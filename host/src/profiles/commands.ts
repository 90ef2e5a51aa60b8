import { spawnSync } from 'node:child_process';
import { BelayError, DEFAULT_PROFILE, isRunning, profileWords, type Session } from '@belay/sdk';
import { SESSION, shortPath, table, type Cli } from '../cli';
import { loginText, quotaText } from './account-text';

const PROFILE = "a profile's name or id";
const WHOSE = 'needed where several providers have a profile of that name';
const NO_AGENT = 'No agent is installed. `belay providers` lists them.';

/** Joins a login card from this terminal, and says who is logged in once it has ended. */
async function followLogin(cli: Cli, { id, login }: Session): Promise<void> {
  spawnSync(process.execPath, [process.argv[1] ?? cli.installation.bin, 'attach', id, '--owner'], { stdio: 'inherit' });
  if (!login || isRunning(await cli.call('sessions.show', { session: id }))) return;
  const { provider, profile } = login;
  const [account] = await cli.call('accounts.check', {
    provider,
    profile: profile ?? DEFAULT_PROFILE,
    ask: ['login'],
    force: true,
  });
  if (!account || account.login?.loggedIn === false)
    throw new BelayError('wrong_state', 'The login did not finish. Run the command again.');
  await cli.call('sessions.forget', { session: id });
  cli.print(account, table([[`${account.name}: ${loginText(account)}`]]));
}

function addProfileCommand(cli: Cli): void {
  const parent = cli.program.command('profile').description('Keep several accounts of one provider');

  cli
    .command('list', 'List the accounts, and who is logged in to each', parent)
    .option('--provider <id>', 'only those of this provider')
    .action(async ({ provider }) => {
      const accounts = await cli.call('accounts.check', { provider, ask: ['login'], force: true });
      const rows = accounts.map((each) => [
        each.provider,
        each.name,
        loginText(each),
        each.path ? shortPath(each.path) : '',
      ]);
      cli.print(accounts, rows.length > 0 ? table([['PROVIDER', 'PROFILE', 'LOGIN', 'FOLDER'], ...rows]) : NO_AGENT);
    });

  cli
    .command('add', 'Add an account that shares your settings, and has its own login and conversations', parent)
    .argument('<NAME>', 'what to call it')
    .option('--provider <id>', 'whose account it is (default: the provider of new sessions)')
    .action(async (name, { provider }) => {
      const added = await cli.call('profiles.add', { name, provider });
      const next = `\`belay profile login ${profileWords(added)}\` logs it in.`;
      cli.print(added, `Added the profile "${added.name}" to ${added.provider}. ${next}`);
    });

  cli
    .command('login', "Run the CLI's own login in a card; at a terminal, join that card", parent)
    .argument('<PROFILE>', `${PROFILE}, or default`)
    .option('--provider <id>', WHOSE)
    .action(async (profile, { provider }) => {
      const card = await cli.call('profiles.login', { profile, provider });
      if (cli.json || !process.stdin.isTTY || !process.stdout.isTTY)
        return cli.print(
          card,
          `The login runs in the card ${card.id}. \`belay attach ${card.id}\` joins it.`,
          card.notices,
        );
      for (const notice of card.notices) cli.warn(notice);
      await followLogin(cli, card);
    });

  cli
    .command('rename', 'Rename a profile', parent)
    .argument('<PROFILE>', PROFILE)
    .argument('<NAME>', 'its new name')
    .option('--provider <id>', WHOSE)
    .action(async (profile, name, { provider }) =>
      cli.print(await cli.call('profiles.rename', { profile, name, provider }), ''),
    );

  cli
    .command('remove', 'Remove a profile and delete its login; its conversations stay', parent)
    .argument('<PROFILE>', PROFILE)
    .option('--provider <id>', WHOSE)
    .action(async (profile, { provider }) => {
      const removed = await cli.call('profiles.remove', { profile, provider });
      const back = `\`belay profile add ${profileWords(removed)}\` brings it back.`;
      cli.print(
        removed,
        `Removed "${removed.name}". Its conversations stay in ${shortPath(removed.path)}, and ${back}`,
      );
    });
}

export function addProfileCommands(cli: Cli): void {
  cli
    .command('quota', "Show how much of each account's plan is used, and when it resets")
    .option('--provider <id>', 'only the accounts of this provider')
    .option('--profile <name>', 'only this account')
    .option('--refresh', 'ask again, however recent the last reading is')
    .action(async ({ provider, profile, refresh }) => {
      const accounts = await cli.call('accounts.check', { provider, profile, ask: ['quota'], force: refresh });
      const quotas = accounts.map(({ provider, profile, name, quota }) => ({ provider, profile, name, ...quota }));
      cli.print(quotas, quotaText(accounts, Date.now()) || NO_AGENT);
    });

  addProfileCommand(cli);

  cli
    .command('move', "Continue a session's conversation in another account")
    .argument('<S>', SESSION)
    .requiredOption('--profile <name>', `${PROFILE}, or default; \`belay quota\` shows what each has left`)
    .action(async (session, { profile }) => {
      const moved = await cli.call('sessions.move', { session, profile });
      cli.print(moved, table([[`"${moved.name}" goes on in the profile "${profile}".`]]), moved.notices);
    });
}
