import {
  lacksSchema,
  launchSchema,
  measurementSchema,
  statusMeaningSchema,
  verdictSchema,
  type Rungs,
} from '@belay/sdk';
import { z } from 'zod';
import { guarded, RUN_DEADLINE_MS } from './asked-rung';
import type { Guard } from './guard';
import { ASKED_NAMES, ASKED_RUNGS, type AskedName, type RungOf } from './rungs';

const maybeVerdict = verdictSchema.nullish().transform((verdict) => verdict ?? undefined);
const maybeMeasurement = measurementSchema.optional();
const maybeTitle = z.string().optional();

/** The same rungs with every function behind the guard. Nothing else in the host touches a plugin's own. */
export function guardRungs(rungs: Rungs, guard: Guard): Rungs {
  const { spawn, readiness } = rungs;
  const entryFor = <Name extends AskedName>(name: Name) => {
    const rung = rungs[name];
    return [name, rung && guarded<RungOf<Name>>(name, ASKED_RUNGS[name], rung, guard)];
  };
  return {
    spawn: {
      ...spawn,
      lacks:
        spawn.lacks && ((cli) => guard.async('spawn.lacks', lacksSchema, RUN_DEADLINE_MS, () => spawn.lacks?.(cli))),
      launch: (request) => guard.async('spawn', launchSchema, RUN_DEADLINE_MS, () => spawn.launch(request)),
    },
    readiness: readiness && {
      typing: readiness.typing,
      read: readiness.read && ((screen) => guard.sync('readiness.read', maybeVerdict, () => readiness.read?.(screen))),
      status:
        readiness.status &&
        ((...args) => guard.sync('readiness.status', statusMeaningSchema, () => readiness.status?.(...args))),
      measure:
        readiness.measure &&
        ((screen) => guard.sync('readiness.measure', maybeMeasurement, () => readiness.measure?.(screen))),
      title: readiness.title && ((title) => guard.sync('readiness.title', maybeTitle, () => readiness.title?.(title))),
    },
    ...(Object.fromEntries(ASKED_NAMES.map(entryFor)) as Pick<Rungs, AskedName>),
  };
}
