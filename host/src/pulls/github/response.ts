import type { RunResult } from '@belay/sdk';
import { z } from 'zod';
import { oneLine } from '../../base';
import { badReply, loggedOut, Trouble } from './trouble';

/** With which `gh` says that it has no token. */
const EXIT_LOGGED_OUT = 4;
/** GitHub asks for this long a pause when it names none. */
const DEFAULT_PAUSE_MS = 60_000;

export interface Response {
  status: number;
  /** By lower-case name. */
  headers: Map<string, string>;
  body: string;
}

const envelopeSchema = z.object({
  data: z.unknown().optional(),
  message: z.string().optional(),
  errors: z
    .array(
      z.object({
        message: z.string(),
        type: z.string().optional(),
        path: z.array(z.unknown()).optional(),
        extensions: z.object({ code: z.string().optional() }).optional(),
      }),
    )
    .optional(),
});

function envelopeOf(body: string): z.output<typeof envelopeSchema> | undefined {
  try {
    return envelopeSchema.parse(JSON.parse(body));
  } catch {
    return undefined;
  }
}

const sentence = (text: string) => `${oneLine(text).slice(0, 500).replace(/\.$/, '')}.`;

function rateLimit(host: string, { headers }: Response): Trouble {
  const resetAt = headers.get('x-ratelimit-remaining') === '0' && Number(headers.get('x-ratelimit-reset')) * 1000;
  const retryAt = resetAt || Date.now() + (Number(headers.get('retry-after')) * 1000 || DEFAULT_PAUSE_MS);
  const time = new Date(retryAt).toLocaleTimeString(undefined, { timeStyle: 'short', hourCycle: 'h23' });
  return new Trouble('rateLimit', `The rate limit of ${host} is used up. Try again after ${time}.`, retryAt);
}

/** Reads what `gh api --include` printed, and throws for anything but a success. */
export function responseOf(host: string, { exitCode, stdout, stderr }: RunResult): Response {
  const [whole, status, head = ''] = /^HTTP\/\S+ (\d{3})[^\n]*\n((?:[^\r\n]+\r?\n)*)\r?\n/.exec(stdout) ?? [];
  if (whole === undefined) {
    if (exitCode === EXIT_LOGGED_OUT) throw loggedOut(host);
    throw new Trouble('unreachable', `\`gh\` could not reach ${host}: ${sentence(stderr)} Check the connection.`);
  }
  const fields = [...head.matchAll(/^([^:]+): (.*)$/gm)];
  const headers = new Map(fields.map(([, name = '', value = '']) => [name.trim().toLowerCase(), value]));
  const response = { status: Number(status), headers, body: stdout.slice(whole.length) };
  if (response.status < 300) return response;

  const said = envelopeOf(response.body)?.message ?? `HTTP ${status}`;
  if (response.status === 401) throw loggedOut(host);
  if (response.status === 429 || /rate limit/i.test(said)) throw rateLimit(host, response);
  if (response.status >= 500) throw new Trouble('unreachable', `${host} failed with HTTP ${status}. Try again later.`);
  throw new Trouble(response.status === 404 ? 'notFound' : 'refused', `${host} refused: ${sentence(said)}`);
}

/** A fine-grained token is refused each check run of a private repository, and given the rest of the pull request. */
const WITHHELD_ENTRY = /\.(contexts|page)\.nodes\.\d+$/;

/** The `data` of a GraphQL reply. Something that is missing below its top is no failure, and stands there as null. */
export function dataOf<Data>(host: string, response: Response, schema: z.ZodType<Data>): Data {
  if (response.body.trim() === '') throw badReply(host, 'an empty reply');
  const envelope = envelopeOf(response.body);
  if (!envelope) throw badReply(host, 'a reply that is not JSON, as a proxy or a sign-in page would');

  const error = envelope.errors?.find(({ type, path = [] }) =>
    type === 'FORBIDDEN' ? !WITHHELD_ENTRY.test(path.join('.')) : type !== 'NOT_FOUND' || path.length < 2,
  );
  if (error?.type?.startsWith('RATE_LIMIT')) throw rateLimit(host, response);
  if (error?.extensions?.code === 'undefinedField')
    throw new Trouble('oldServer', `${host} is too old for this: ${sentence(error.message)} Use its own pages.`);
  if (error?.type === 'NOT_FOUND') {
    const wayOut = 'Check the remote, and that the account in `pulls.account` can see it.';
    throw new Trouble('notFound', `${host} says: ${sentence(error.message)} ${wayOut}`);
  }
  if (error) throw new Trouble('refused', `${host} refused: ${sentence(error.message)}`);

  const { success, data } = schema.safeParse(envelope.data);
  if (success) return data;
  throw badReply(host, envelope.data ? 'a reply with parts missing' : 'an empty reply');
}
