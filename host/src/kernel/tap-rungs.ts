import { activityEventSchema, launchSchema, statusMeaningSchema, verdictSchema } from '@belay/sdk';
import { z } from 'zod';
import type { Hooks } from './hooks';
import type { LoadedPlugin } from './load-plugin';

/** A launch may have to run the CLI first. A reading holds up its session's later evidence, so it gets less. */
const LAUNCH_DEADLINE_MS = 20_000;
const READING_DEADLINE_MS = 3000;

const maybeVerdict = verdictSchema.nullish().transform((verdict) => verdict ?? undefined);
const maybeTitle = z.string().optional();
const maybeEvents = z.array(activityEventSchema).optional();

/** Taps what a plugin implements onto the table, under its id and behind its guard. */
export function tapRungs(hooks: Hooks, { plugin: { id }, rungs: { spawn, readiness, activity }, guard }: LoadedPlugin) {
  hooks.spawn
    .for(id)
    .tapPromise(id, (_, request) =>
      guard.async('spawn', launchSchema, LAUNCH_DEADLINE_MS, () => spawn.launch(request)),
    );

  if (readiness?.read) {
    hooks.readiness.read
      .for(id)
      .tap(id, (screen) => guard.sync('readiness.read', maybeVerdict, () => readiness.read?.(screen)));
  }
  if (readiness?.status) {
    hooks.readiness.status.for(id).tap(id, (report, usual) => ({
      value: guard.sync('readiness.status', statusMeaningSchema, () => readiness.status?.(report, usual)),
    }));
  }
  if (readiness?.title) {
    hooks.readiness.title
      .for(id)
      .tap(id, (title) => guard.sync('readiness.title', maybeTitle, () => readiness.title?.(title)));
  }
  if (activity?.parse) {
    hooks.activity.parse
      .for(id)
      .tapPromise(id, (report, session) =>
        guard.async('activity.parse', maybeEvents, READING_DEADLINE_MS, () => activity.parse?.(report, session)),
      );
  }
}
