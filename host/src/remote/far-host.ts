import { BelayError, codeOf, MACHINE_PARAMETER, TUNNEL_PARAMETER, type Client } from '@belay/sdk';
import { httpClient } from '../cli';
import type { MachineRecord } from './machine-records';

const CALL_TIMEOUT_MS = 20_000;

/** The host on the other machine, as it is reached through the tunnel. Its token is kept in memory alone. */
export class FarHost {
  readonly url = `http://127.0.0.1:${this.record.port}`;
  private token = '';

  constructor(
    readonly machine: string,
    private readonly record: MachineRecord,
  ) {}

  readonly call: Client = (name, input) =>
    httpClient({ url: this.url, token: this.token }, { timeoutMs: CALL_TIMEOUT_MS })(name, input);

  /** Uses the code only if the token that it has is no good. */
  async signIn(code: string): Promise<void> {
    try {
      await this.call('host.status', {});
    } catch (cause) {
      if (codeOf(cause) !== 'unauthorized') {
        const message = `Belay runs on ${this.machine}, but its port cannot be reached. Its sshd needs "AllowTcpForwarding yes".`;
        throw new BelayError('host_unavailable', message, { cause });
      }
      this.token = (await this.call('access.redeem', { code })).token;
    }
  }

  /** A link that signs one browser in on this computer. */
  async link(): Promise<string> {
    const { hash } = new URL((await this.call('access.link', {})).url);
    const about = new URLSearchParams({ [MACHINE_PARAMETER]: this.machine, [TUNNEL_PARAMETER]: this.record.tunnel });
    return `${this.url}/${hash}&${about.toString()}`;
  }

  /** Waits for as long as it takes. */
  nextLink(signal: AbortSignal) {
    return httpClient({ url: this.url, token: this.token }, { signal })('remote.nextLink', {
      tunnel: this.record.tunnel,
    });
  }
}
