import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { Belay } from '../rig/belay';
import { Stubs } from '../rig/stub';
import { hostAtRest, interleaved, printRatio, timed } from './measuring';

const FILES = 50_000;
const ROUNDS = 5;

/** 500 folders of 100 files, each about 1 KB and unlike any other. */
function generate({ user, project }) {
  const files = Array.from({ length: FILES }, (_, n) => {
    const content = `export const value${n} = ${n};\n`.repeat(35);
    return `M 100644 inline src/area${n % 25}/part${n % 500}/file${n}.ts\ndata ${content.length}\n${content}`;
  });
  const header = 'commit refs/heads/main\ncommitter Test <test@example.com> now\ndata 5\nFiles\nfrom main^0\n';
  const input = header + files.join('');
  execFileSync('git', ['fast-import', '--quiet', '--date-format=now'], { cwd: project, env: user.env, input });
  user.git(project, 'reset', '--hard');
}

/** From the report that a turn has begun until its snapshot is stored, with one file edited since the last. */
async function snapshots(belay, stubs) {
  const stub = await stubs.openReady();
  const report = (event) => belay.clientWith(() => stub.env.BELAY_TOKEN)('sessions.report', { events: [event] });
  const stored = () => belay.call('snapshots.list', { session: stub.id });
  const [git, own] = await interleaved(2 * ROUNDS + 1, [
    async (round) => {
      belay.user.write(`${belay.project}/src/area1/part1/file1.ts`, `edit ${round}\n`);
      await hostAtRest(belay);
      return timed(() => belay.user.git(belay.project, 'status', '--porcelain'));
    },
    async () => {
      await hostAtRest(belay);
      const ms = await timed(() => report({ type: 'promptSubmitted' }).then(stored));
      await report({ type: 'turnEnded', outcome: 'done' });
      const { lost } = (await stored()).at(-1);
      if (lost) throw new Error(lost);
      return ms;
    },
  ]);
  printRatio('A warm snapshot', own, 'git status', git, 3);
}

/** From the call until the seeding starts, as a window hears it. */
async function creation(belay) {
  const { user, project } = belay;
  const window = await belay.connect();
  const settle = async (folder) => {
    await hostAtRest(belay);
    fs.rmSync(folder, { recursive: true });
    user.git(project, 'worktree', 'prune');
    execFileSync('sync');
    await hostAtRest(belay);
  };
  // Closed, so that the host does not read git's own worktree while that is being made.
  await belay.call('projects.close', { path: project, force: true });
  const [git, own] = await interleaved(ROUNDS, [
    async (round) => {
      const folder = `${user.home}/by-git-${round}`;
      const ms = await timed(() => user.git(project, 'worktree', 'add', '--quiet', folder));
      await settle(folder);
      return ms;
    },
    async () => {
      let created;
      const ms = await timed(() => {
        created = belay.call('worktrees.create', { project });
        return window.when(({ workspace }) => workspace.progress[project] === 'Copying files');
      });
      await settle((await created).worktree.path);
      return ms;
    },
  ]);
  printRatio('Creating a worktree', own, 'git worktree add', git, 1.2);
}

export async function benchWorktrees() {
  const belay = new Belay();
  const stubs = new Stubs(belay);
  try {
    generate(belay);
    console.log(`A repository of ${FILES} files; medians of interleaved rounds`);
    await snapshots(belay, stubs);
    await creation(belay);
  } finally {
    await belay.dispose();
  }
}
