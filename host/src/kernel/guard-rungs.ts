import { activityEventSchema, lacksSchema, launchSchema, statusMeaningSchema, verdictSchema } from '@belay/sdk';
import { configEntrySchema, type Rungs } from '@belay/sdk';
import { z } from 'zod';
import type { Guard } from './guard';

/** A launch may have to run the CLI first. A reading holds up its session's later evidence, so it gets less. */
const LAUNCH_DEADLINE_MS = 20_000;
const READING_DEADLINE_MS = 3000;

const maybeVerdict = verdictSchema.nullish().transform((verdict) => verdict ?? undefined);
const maybeTitle = z.string().optional();
const maybeEvents = z.array(activityEventSchema).optional();
const configEntries = z.array(configEntrySchema);

/** The same rungs with every function behind the guard. Nothing else in the host touches a plugin's own. */
export function guardRungs({ spawn, readiness, activity, trust, integration }: Rungs, guard: Guard): Rungs {
  return {
    spawn: {
      ...spawn,
      lacks:
        spawn.lacks && ((cli) => guard.async('spawn.lacks', lacksSchema, LAUNCH_DEADLINE_MS, () => spawn.lacks?.(cli))),
      launch: (request) => guard.async('spawn', launchSchema, LAUNCH_DEADLINE_MS, () => spawn.launch(request)),
    },
    readiness: readiness && {
      typing: readiness.typing,
      read: readiness.read && ((screen) => guard.sync('readiness.read', maybeVerdict, () => readiness.read?.(screen))),
      status:
        readiness.status &&
        ((...args) => guard.sync('readiness.status', statusMeaningSchema, () => readiness.status?.(...args))),
      title: readiness.title && ((title) => guard.sync('readiness.title', maybeTitle, () => readiness.title?.(title))),
    },
    activity: activity && {
      parse:
        activity.parse &&
        ((...args) => guard.async('activity.parse', maybeEvents, READING_DEADLINE_MS, () => activity.parse?.(...args))),
      poll:
        activity.poll &&
        ((session) => guard.async('activity.poll', maybeEvents, READING_DEADLINE_MS, () => activity.poll?.(session))),
    },
    trust: trust && {
      isTrusted: (...args) =>
        guard.async('trust.isTrusted', z.boolean(), LAUNCH_DEADLINE_MS, () => trust.isTrusted(...args)),
      carry:
        trust.carry &&
        ((...args) => guard.async('trust.carry', launchSchema, LAUNCH_DEADLINE_MS, () => trust.carry?.(...args))),
    },
    integration: integration && {
      summary: integration.summary,
      entries: (request) =>
        guard.async('integration.entries', configEntries, READING_DEADLINE_MS, () => integration.entries(request)),
    },
  };
}
