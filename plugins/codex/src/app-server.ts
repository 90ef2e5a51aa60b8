import type { InstalledCli, Services } from '@belay/sdk';

/** 0.177.3 answers in under a second. This leaves room for a loaded machine within the deadline of a launch. */
const TIMEOUT_MS = 12_000;
const CALL_ID = 2;

export interface Call {
  method: string;
  params: object;
  /** Flags for the server. */
  args: readonly string[];
}

/** Starts `codex app-server`, which speaks one JSON object a line, for a single call. Resolves with its result. */
export async function askAppServer({ run, z }: Services, cli: InstalledCli, { args, ...call }: Call): Promise<unknown> {
  const reply = z.object({
    id: z.literal(CALL_ID),
    result: z.unknown().optional(),
    error: z.object({ message: z.string() }).optional(),
  });
  const replyIn = (stdout: string) =>
    stdout
      .split('\n')
      .slice(0, -1)
      .filter((line) => line.startsWith('{'))
      .map((line) => reply.safeParse(JSON.parse(line)).data)
      .find(Boolean);

  const messages = [
    { id: 1, method: 'initialize', params: { clientInfo: { name: 'belay', version: '1' } } },
    { method: 'initialized' },
    { id: CALL_ID, ...call },
  ];
  const { stdout, exitCode } = await run(cli.binary, ['app-server', ...args], {
    env: cli.env,
    input: messages.map((message) => `${JSON.stringify(message)}\n`).join(''),
    // It drops the calls that are open when its input ends.
    holdInputUntil: (output) => replyIn(output) !== undefined,
    timeoutMs: TIMEOUT_MS,
  });
  const answer = replyIn(stdout);
  if (!answer) throw new Error(`codex app-server exited with ${exitCode} before it answered`);
  if (answer.error) throw new Error(answer.error.message);
  return answer.result;
}
