import vm from 'node:vm';
import { isMainThread } from 'node:worker_threads';
import { BelayError, codeOf, messageOf, type PluginFailure } from '@belay/sdk';
import type { z } from 'zod';
import { describeIssues, oneLine, withDeadline } from '../base';

/** A plugin runs on the loop that carries every keystroke. This is far above any honest call on a loaded machine. */
const BLOCKING_LIMIT_MS = 1500;
/** A hook that has blocked this often is not called again until its plugin is loaded anew. */
const MAX_BLOCKINGS = 3;
/**
 * Watching a call starts a thread, and a scan makes thousands. In the worker, which the host ends if it hangs, a hook
 * is trusted once it has returned this often.
 */
const WATCHED_CALLS = isMainThread ? Infinity : 20;

// A script's timeout is the only way to break into a loop that never yields.
const invocation = new vm.Script('call()');
const sandbox = vm.createContext({ call: undefined });

/** Stands between the host and one plugin: bounds each call's time, checks its result and stamps its errors. */
export class Guard {
  /** The latest for each hook. */
  readonly failures = new Map<string, PluginFailure>();
  private readonly blockings = new Map<string, number>();
  private readonly calls = new Map<string, number>();

  constructor(private readonly plugin: string) {}

  sync<Result>(hook: string, result: z.ZodType<Result>, call: () => unknown): Result {
    try {
      return this.check(result, this.invoke(hook, call));
    } catch (error) {
      throw this.stamp(hook, error);
    }
  }

  async async<Result>(
    hook: string,
    result: z.ZodType<Result>,
    deadlineMs: number,
    call: () => unknown,
  ): Promise<Result> {
    try {
      const late = () => new Error(`it did not answer within ${deadlineMs / 1000} s`);
      return this.check(result, await withDeadline(Promise.resolve(this.invoke(hook, call)), deadlineMs, late));
    } catch (error) {
      throw this.stamp(hook, error);
    }
  }

  private invoke(hook: string, call: () => unknown): unknown {
    const blockings = this.blockings.get(hook) ?? 0;
    if (blockings >= MAX_BLOCKINGS)
      throw new Error('it kept blocking the host, and is off until the plugin is changed');
    const calls = (this.calls.get(hook) ?? 0) + 1;
    this.calls.set(hook, calls);
    if (calls > WATCHED_CALLS && blockings === 0) return call();
    sandbox.call = call;
    try {
      return invocation.runInContext(sandbox, { timeout: BLOCKING_LIMIT_MS, displayErrors: false });
    } catch (error) {
      if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      this.blockings.set(hook, blockings + 1);
      throw new Error(`it blocked the host for ${BLOCKING_LIMIT_MS / 1000} s`, { cause: error });
    }
  }

  private check<Result>(schema: z.ZodType<Result>, value: unknown): Result {
    const parsed = schema.safeParse(value);
    if (!parsed.success) throw new Error(`its answer is not valid (${describeIssues(parsed.error)})`);
    return parsed.data;
  }

  private stamp(hook: string, cause: unknown): BelayError {
    const reason = oneLine(messageOf(cause));
    const count = (this.failures.get(hook)?.count ?? 0) + 1;
    this.failures.set(hook, { plugin: this.plugin, hook, count, lastAt: Date.now(), message: reason });
    const message = `Plugin ${this.plugin} failed in ${hook}: ${reason}`;
    return new BelayError('plugin_failed', message, { cause, plugin: this.plugin, hook });
  }
}
