import { pointAt, type Part, type QueueContext, type Services } from '@belay/sdk';
import type { Memory } from '../memory';

const POINTED = /^ *[›>] (?<number>\d+)\. (?<label>.*)/;
/** Linux refuses an argument of 128 KB. */
const MAX_MESSAGE_BYTES = 100_000;
const QUEUE_TIMEOUT_MS = 15_000;

async function queue({ run }: Services, text: string, session: QueueContext): Promise<boolean> {
  const { binary, cwd, conversationId } = session;
  const { home }: Memory = session.memory;
  if (home === undefined || Buffer.byteLength(text) > MAX_MESSAGE_BYTES) return false;
  const args = ['queue', `--thread=${conversationId}`, `--message=${text}`];
  const env = { ...session.env, CODEX_HOME: home };
  return (await run(binary, args, { cwd, env, timeoutMs: QUEUE_TIMEOUT_MS })).exitCode === 0;
}

export const control: Part<'control'> = {
  notes: {
    control: 'A prompt passes a draft from the second turn on, within ten seconds. No side questions, notes or `tune`.',
  },
  rungs: (services) => ({
    control: {
      // An idle 0.177.3 looks at its queue only every ten seconds.
      typesFirst: true,
      slashCommands: true,
      queue: (text, session) => queue(services, text, session),
      interrupt: () => ({ keys: '\x1b' }),
      choose: (screen, choosing) => pointAt(screen, choosing, POINTED),
    },
  }),
};
