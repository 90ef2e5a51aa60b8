import type { ActivityContext, ActivityEvent, InstalledCli, Lacks, Launch, LaunchRequest, Report } from '@belay/sdk';
import type { ConfigEntry, IntegrationRequest, Screen, StatusMeaning, StatusReport, Verdict } from '@belay/sdk';
import { AsyncSeriesBailHook, AsyncSeriesWaterfallHook, HookMap, SyncBailHook } from 'tapable';

/** A bail hook stops at anything but `undefined`, so an answer that may itself be nothing comes wrapped. */
interface Answer<Value> {
  value: Value;
}

type Events = readonly ActivityEvent[] | undefined;

/**
 * Every question that the host asks a provider, each keyed by the provider's id. tapable cannot untap, so a
 * change of plugins builds a new table.
 */
export function createHooks() {
  return Object.freeze({
    spawn: Object.freeze({
      lacks: new HookMap(() => new AsyncSeriesBailHook<[InstalledCli], Lacks>(['cli'])),
      /** A waterfall: the provider makes the launch, and then trust amends it. */
      launch: new HookMap(() => new AsyncSeriesWaterfallHook<[Launch, LaunchRequest]>(['launch', 'request'])),
    }),
    readiness: Object.freeze({
      read: new HookMap(() => new SyncBailHook<[Screen], Verdict | undefined>(['screen'])),
      status: new HookMap(
        () => new SyncBailHook<[StatusReport, StatusMeaning], Answer<StatusMeaning> | undefined>(['report', 'usual']),
      ),
      title: new HookMap(() => new SyncBailHook<[string], string | undefined>(['terminalTitle'])),
    }),
    activity: Object.freeze({
      parse: new HookMap(() => new AsyncSeriesBailHook<[Report, ActivityContext], Events>(['report', 'session'])),
      poll: new HookMap(() => new AsyncSeriesBailHook<[ActivityContext], Events>(['session'])),
    }),
    trust: Object.freeze({
      isTrusted: new HookMap(() => new AsyncSeriesBailHook<[string, InstalledCli], boolean>(['folder', 'cli'])),
      carry: new HookMap(() => new AsyncSeriesBailHook<[Launch, LaunchRequest], Launch>(['launch', 'request'])),
    }),
    integration: Object.freeze({
      entries: new HookMap(() => new AsyncSeriesBailHook<[IntegrationRequest], readonly ConfigEntry[]>(['request'])),
    }),
  });
}

export type Hooks = ReturnType<typeof createHooks>;
