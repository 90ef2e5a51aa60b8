import { flagValue, hasFlag, type Launch, type LaunchRequest, type Run } from '@belay/sdk';

/** The approval modes of 18.2.3 that ask. Its third and default one, `yolo`, is `skipPermissions`. */
export const ASKING_MODES = ['always-ask', 'write'];

const SKIPPING_FLAGS = ['--auto-approve', '--yolo'];
/** These bring in settings that `omp config get` does not see. */
const OTHER_SETTINGS = ['--config', '--profile', '--cwd'];
const WAY_OUT = 'Choose the mode `always-ask` or `write` to be asked.';
/** omp needs about a second of processor time to answer. A launch as a whole may take 20 s. */
const PROBE_MS = 15_000;

async function configuredMode(run: Run, request: LaunchRequest): Promise<string | undefined> {
  const { binary, env } = request;
  // Bun runs what a `bunfig.toml` in its folder names.
  const cwd = request.confined ? '/' : request.cwd;
  const answer = await run(binary, ['config', 'get', 'tools.approvalMode'], { env, cwd, timeoutMs: PROBE_MS }).catch(
    () => undefined,
  );
  return answer?.exitCode === 0 ? answer.stdout.trim() : undefined;
}

/** Whether omp, started with these options, acts without asking. Where that cannot be known, it is taken to. */
export async function approval(
  run: Run,
  request: LaunchRequest,
  options: readonly string[],
): Promise<Pick<Launch, 'skipsPermissions' | 'notices'>> {
  if (hasFlag(options, SKIPPING_FLAGS)) return { skipsPermissions: true };
  const chosen = flagValue(options, ['--approval-mode']);
  if (chosen !== undefined) return { skipsPermissions: !ASKING_MODES.includes(chosen) };

  const mode = hasFlag(options, OTHER_SETTINGS) ? undefined : await configuredMode(run, request);
  if (mode !== undefined && ASKING_MODES.includes(mode)) return { skipsPermissions: false };
  const why =
    mode === 'yolo'
      ? 'omp is set to act without asking, which is its default.'
      : "Belay could not read omp's approval setting, and by default omp acts without asking.";
  return { skipsPermissions: true, notices: [`${why} ${WAY_OUT}`] };
}
