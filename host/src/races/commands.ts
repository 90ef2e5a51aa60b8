import { BelayError, MAX_CONTENDERS, type Race, type SessionCost, type Standing } from '@belay/sdk';
import { absolutePath, SESSION, table, type Cli } from '../cli';

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

function raceText({ title, sessions }: Race): string {
  const rows = sessions.map(({ id, race, state, branch }) => [
    `  ${id}`,
    race?.contender ?? '',
    race?.out ? 'out' : state,
    branch ?? '',
  ]);
  return `${title}\n${table(rows)}`;
}

function costText(cost: SessionCost | null): string {
  if (cost?.credits) return `${cost.credits.toFixed(2)} credits`;
  if (!cost || cost.usd === null) return 'unknown';
  const amount = cost.usd > 0 && cost.usd < 0.01 ? cost.usd.toPrecision(2) : cost.usd.toFixed(2);
  return `${cost.estimate ? '~' : ''}$${amount}${cost.unpricedModels.length > 0 ? '+' : ''}`;
}

function standingRow({ session: { id, race, state, meter }, seconds, diff }: Standing): string[] {
  return [
    id,
    race?.contender ?? '',
    race?.out ? 'out' : state,
    ...(diff ? [String(diff.files), `+${diff.added} -${diff.removed}`] : ['', '']),
    costText(meter.cost),
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  ];
}

export function addRaceCommands(cli: Cli): void {
  const race = cli.program.command('race').description('Give one task to several agents, and keep the best result');

  cli
    .command('start', 'Start the task in one new worktree for each provider and preset', race)
    .argument('<TEXT>', 'the task; - reads stdin')
    .option('--provider <id>', 'a contender; give it once for each', collect)
    .option('--preset <name>', 'a contender with its own model or options; give it once for each', collect)
    .option('--project <dir>', 'a folder of the repository (default: the current one)')
    .option('--name <name>', 'what its cards and branches are named after (default: the task)')
    .option('--base <branch>', 'the local or remote branch that the worktrees start from')
    .option('--carry', "copy this checkout's uncommitted and untracked work to each worktree")
    .option('--skip-permissions', 'let every contender act without asking')
    .option('--sandbox', 'confine every contender to its worktree')
    .action(
      async (text, { provider = [], preset = [], project = '.', skipPermissions, sandbox, name, base, carry }) => {
        const entered = [...provider.map((id) => ({ provider: id })), ...preset.map((each) => ({ preset: each }))];
        if (entered.length < 2 || entered.length > MAX_CONTENDERS)
          throw new BelayError('usage', `Name 2 to ${MAX_CONTENDERS} contenders, each with --provider or --preset.`);
        const cwd = absolutePath(project);
        const contenders = entered.map((each) => ({ ...each, skipPermissions, sandbox }));
        const order = { cwd, prompt: await cli.text(text), contenders, name, base, carry };
        const started = await cli.withProgress(cwd, cli.call('races.start', order));
        cli.print(started, raceText(started), [...new Set(started.sessions.flatMap(({ notices }) => notices))]);
      },
    );

  cli.command('list', 'List the races that are not decided yet', race).action(async () => {
    const races = await cli.call('races.list', {});
    cli.print(races, races.map(raceText).join('\n\n') || 'No race is on. `belay race start` starts one.');
  });

  cli
    .command('compare', "Show the diff size, cost and time of each contender in a session's race", race)
    .argument('<S>', SESSION)
    .action(async (session) => {
      const result = await cli.call('races.compare', { session });
      const heading = ['ID', 'CONTENDER', 'STATE', 'FILES', 'LINES', 'COST', 'TIME'];
      cli.print(result, table([heading, ...result.standings.map(standingRow)]), result.notices);
    });

  cli
    .command('keep', 'Keep this contender, and discard the rest; `belay worktree restore` brings one back', race)
    .argument('<S>', SESSION)
    .action(async (session) => {
      const result = await cli.call('races.keep', { session });
      const branches = result.removed.map(({ branch, path }) => branch ?? path).join(', ');
      const discarded = branches && ` Discarded ${branches}; \`belay worktree restore\` brings one back.`;
      cli.print(result, `Kept "${result.kept.name}".${discarded}`, result.notices);
    });
}
