import { tap } from './asked-rung';
import type { Hooks } from './hooks';
import { carryToProfile, carryTrust } from './launch-steps';
import type { LoadedPlugin } from './load-plugin';
import { ASKED_NAMES, ASKED_RUNGS, type AskedName, type RungOf } from './rungs';

/** Taps what a plugin implements onto the table, under its id. */
export function tapRungs(hooks: Hooks, { plugin: { id }, rungs }: LoadedPlugin): void {
  const { lacks, launch } = rungs.spawn;
  if (lacks) hooks.spawn.lacks.for(id).tapPromise(id, async (cli) => lacks(cli));
  hooks.spawn.launch.for(id).tapPromise(id, async (_, request) => launch(request));

  const { read, status, title, measure } = rungs.readiness ?? {};
  if (read) hooks.readiness.read.for(id).tap(id, read);
  if (status) hooks.readiness.status.for(id).tap(id, (report, usual) => ({ value: status(report, usual) }));
  if (measure) hooks.readiness.measure.for(id).tap(id, measure);
  if (title) hooks.readiness.title.for(id).tap(id, title);

  const tapAsked = <Name extends AskedName>(name: Name) => {
    const rung = rungs[name];
    if (rung) tap<RungOf<Name>>(hooks[name], ASKED_RUNGS[name], rung, id);
  };
  for (const name of ASKED_NAMES) tapAsked(name);

  const steps = hooks.spawn.launch.for(id);
  if (rungs.profile) steps.tapPromise('profile', (...args) => carryToProfile(hooks, id, ...args));
  if (rungs.trust) steps.tapPromise('trust', (made, request) => carryTrust(hooks, id, made, request));
}
