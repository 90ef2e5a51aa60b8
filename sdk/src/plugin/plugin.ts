import type { ActivityRung } from './activity';
import type { ControlRung } from './control';
import type { ConversationRung } from './conversation';
import type { Integration } from './integration';
import type { ProfileRung } from './profile';
import type { QuotaRung } from './quota';
import type { ReadinessRung } from './readiness';
import type { SandboxRung } from './sandbox';
import type { Services } from './services';
import type { SpawnOption, SpawnRung } from './spawn';
import type { TrustRung } from './trust';
import type { UsageRung } from './usage';

/** The version of this contract. It only grows, so a plugin written against it keeps loading. */
export const API_VERSION = 1;

/** The rungs that a provider reaches. Belay derives what it can do from which of them are present. */
export interface Rungs {
  spawn: SpawnRung;
  readiness?: ReadinessRung;
  activity?: ActivityRung;
  trust?: TrustRung;
  usage?: UsageRung;
  quota?: QuotaRung;
  profile?: ProfileRung;
  conversation?: ConversationRung;
  control?: ControlRung;
  sandbox?: SandboxRung;
  /** No rung, but an extra that the user opts into with `belay integrate`. */
  integration?: Integration;
}

export type RungName = Exclude<keyof Rungs, 'integration'>;

/** A column of the rung table. */
export type Capability = RungName | Exclude<SpawnOption, 'args'>;

/** A provider: the default export of a plugin file. */
export interface Plugin {
  apiVersion: typeof API_VERSION;
  /** Lower-case letters, digits and dashes. It is stored with each session, so it never changes. */
  id: string;
  name: string;
  /** Commands to look for on PATH, best first. An entry such as `$SHELL` names a variable that holds one. */
  binaries: readonly string[];
  /** False for a provider that runs whatever is typed, such as a shell. No agent may open one. */
  agent?: boolean;
  /** Belay refuses to start a CLI older than `minimum`. `tested` lists the versions that the plugin has run against. */
  versions?: { minimum?: string; tested?: readonly string[] };
  /** For the rung table: why something is missing, or what limits it. */
  notes?: Partial<Record<Capability, string>>;
  /** Shown while the binary is missing. */
  install?: { command?: string; url?: string };
  /**
   * Variables that the CLI sets for the programs it runs. Belay removes them from every session, so that an
   * agent never takes itself for the child of the one that started Belay. A trailing `*` matches a prefix.
   * `NAME=value` matches only that value, for a variable that users also set.
   */
  childVariables?: readonly string[];
  /** Called once for each load. A throw keeps the plugin out, and `belay plugin list` shows why. */
  setup(services: Services): Rungs | Promise<Rungs>;
}

/** For a large plugin: some of its rungs, kept in one folder with their notes. */
export interface Part<Name extends RungName> {
  notes?: Partial<Record<Name, string>>;
  rungs(services: Services): Pick<Rungs, Name>;
}
