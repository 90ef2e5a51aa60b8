import type { ActivityEvent, Launch, LaunchRequest, Report, Screen, SessionContext } from '@belay/sdk';
import type { StatusMeaning, StatusReport, Verdict } from '@belay/sdk';
import { AsyncSeriesBailHook, AsyncSeriesWaterfallHook, HookMap, SyncBailHook } from 'tapable';

/** A bail hook stops at anything but `undefined`, so an answer that may itself be nothing comes wrapped. */
interface Answer<Value> {
  value: Value;
}

/**
 * Every question that the host asks a provider, each keyed by the provider's id. tapable cannot untap, so a
 * change of plugins builds a new table.
 */
export function createHooks() {
  return Object.freeze({
    /** A waterfall: the provider makes the launch, and each later step amends it. */
    spawn: new HookMap(() => new AsyncSeriesWaterfallHook<[Launch, LaunchRequest]>(['launch', 'request'])),
    readiness: Object.freeze({
      read: new HookMap(() => new SyncBailHook<[Screen], Verdict | undefined>(['screen'])),
      status: new HookMap(
        () => new SyncBailHook<[StatusReport, StatusMeaning], Answer<StatusMeaning> | undefined>(['report', 'usual']),
      ),
      title: new HookMap(() => new SyncBailHook<[string], string | undefined>(['terminalTitle'])),
    }),
    activity: Object.freeze({
      parse: new HookMap(
        () =>
          new AsyncSeriesBailHook<[Report, SessionContext], readonly ActivityEvent[] | undefined>([
            'report',
            'session',
          ]),
      ),
    }),
  });
}

export type Hooks = ReturnType<typeof createHooks>;
