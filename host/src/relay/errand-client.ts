import { codeOf, type Errand, type OutputOf } from '@belay/sdk';
import type { Cli } from '../cli';

/** A long wait is made of shorter calls, so that no connection has to last. */
const SLICE_SECONDS = 60;

export type Heard = OutputOf<'errands.wait'>;

export interface Wait {
  /** Without one, whichever of the caller's errands has news first. */
  ticket?: string;
  /** The errand as it was last seen, which stands if the time runs out while no host answers. */
  known?: Errand;
  timeoutSeconds: number;
  signal?: AbortSignal;
}

/** Waits for errands across restarts of the host, for the CLI and the MCP server alike. */
export class ErrandClient {
  constructor(private readonly cli: Cli) {}

  async wait({ ticket, known, timeoutSeconds, signal }: Wait): Promise<Heard> {
    const giveUpAt = performance.now() + timeoutSeconds * 1000;
    const secondsLeft = () => Math.max(0, (giveUpAt - performance.now()) / 1000);
    for (;;) {
      const left = secondsLeft();
      try {
        const call = this.cli.callUnless(signal);
        const heard = await call('errands.wait', { ticket, timeoutSeconds: Math.min(left, SLICE_SECONDS) });
        if (heard.news || left <= SLICE_SECONDS) return heard;
        known = heard.errand;
      } catch (error) {
        signal?.throwIfAborted();
        if (codeOf(error) !== 'host_unavailable') throw error;
        try {
          await this.cli.host.untilBack(secondsLeft());
        } catch (stillGone) {
          if (known && secondsLeft() === 0) return { errand: known, news: null };
          throw stillGone;
        }
      }
    }
  }

  /** For once the news is in the hands of whoever asked. Should this fail, they hear it again and lose nothing. */
  async collect({ errand: { ticket }, news }: Heard): Promise<void> {
    if (news) await this.cli.callPatiently('errands.collect', { ticket, news }).catch(() => undefined);
  }
}
