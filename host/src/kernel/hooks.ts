import type { Environment, InstalledCli, Lacks, Launch, LaunchRequest } from '@belay/sdk';
import type { Measurement, Screen, StatusMeaning, StatusReport, Verdict } from '@belay/sdk';
import { AsyncSeriesBailHook, AsyncSeriesWaterfallHook, HookMap, SyncBailHook } from 'tapable';
import { hooksOf, type HooksOf } from './asked-rung';
import { ASKED_NAMES, ASKED_RUNGS, type AskedName, type RungOf } from './rungs';

/** A bail hook stops at anything but `undefined`, so an answer that may itself be nothing comes wrapped. */
interface Answer<Value> {
  value: Value;
}

/** In a profile, the request has the profile's environment, and the default account's comes with it. */
type LaunchStep = [Launch, LaunchRequest, Environment | undefined];

type AskedHooks = { [Name in AskedName]: HooksOf<RungOf<Name>> };

const entryFor = <Name extends AskedName>(name: Name) => [name, hooksOf<RungOf<Name>>(ASKED_RUNGS[name])];

/**
 * Every question that the host asks a provider, each keyed by the provider's id. tapable cannot untap, so a
 * change of plugins builds a new table.
 */
export function createHooks() {
  return Object.freeze({
    spawn: Object.freeze({
      lacks: new HookMap(() => new AsyncSeriesBailHook<[InstalledCli], Lacks>(['cli'])),
      /** A waterfall: the provider makes the launch, and then profile and trust amend it. */
      launch: new HookMap(() => new AsyncSeriesWaterfallHook<LaunchStep>(['launch', 'request', 'defaultEnv'])),
    }),
    readiness: Object.freeze({
      read: new HookMap(() => new SyncBailHook<[Screen], Verdict | undefined>(['screen'])),
      status: new HookMap(
        () => new SyncBailHook<[StatusReport, StatusMeaning], Answer<StatusMeaning> | undefined>(['report', 'usual']),
      ),
      measure: new HookMap(() => new SyncBailHook<[Screen], Measurement | undefined>(['screen'])),
      title: new HookMap(() => new SyncBailHook<[string], string | undefined>(['terminalTitle'])),
    }),
    ...(Object.fromEntries(ASKED_NAMES.map(entryFor)) as AskedHooks),
  });
}

export type Hooks = ReturnType<typeof createHooks>;
