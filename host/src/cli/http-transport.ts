import http from 'node:http';
import { BelayError, createClient, type Client, type ErrorBody, type Reply } from '@belay/sdk';

export interface Endpoint {
  url: string;
  token: string;
}

function toReply(status: number | undefined, text: string): Reply {
  const body: unknown = JSON.parse(text);
  if (status === 200) return { output: body };
  const { error } = body as { error?: ErrorBody };
  if (!error?.code) throw new Error('This is not Belay');
  return { error };
}

/** Uses `http` rather than `fetch`, which would add a tenth of a second to every command. */
export function httpClient(
  { url, token }: Endpoint,
  { timeoutMs, signal: cancel }: { timeoutMs?: number; signal?: AbortSignal } = {},
): Client {
  return createClient(async (name, input) => {
    try {
      const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
        const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
        const signal = timeoutMs === undefined ? cancel : AbortSignal.timeout(timeoutMs);
        http
          .request(`${url}/api/${name}`, { method: 'POST', headers, signal, agent: false }, resolve)
          .on('error', reject)
          .end(JSON.stringify(input));
      });
      let text = '';
      for await (const chunk of response.setEncoding('utf8')) text += chunk as string;
      return toReply(response.statusCode, text);
    } catch (cause) {
      throw new BelayError(
        'host_unavailable',
        `The host at ${url} did not answer. Try again, or run \`belay restart\`.`,
        { cause },
      );
    }
  });
}
