import { carryTrust } from './carry-trust';
import type { Hooks } from './hooks';
import type { LoadedPlugin } from './load-plugin';

/** Taps what a plugin implements onto the table, under its id. */
export function tapRungs(hooks: Hooks, { plugin: { id }, rungs }: LoadedPlugin): void {
  const { lacks, launch } = rungs.spawn;
  if (lacks) hooks.spawn.lacks.for(id).tapPromise(id, async (cli) => lacks(cli));
  hooks.spawn.launch.for(id).tapPromise(id, async (_, request) => launch(request));

  const { read, status, title } = rungs.readiness ?? {};
  if (read) hooks.readiness.read.for(id).tap(id, read);
  if (status) hooks.readiness.status.for(id).tap(id, (report, usual) => ({ value: status(report, usual) }));
  if (title) hooks.readiness.title.for(id).tap(id, title);

  const { parse, poll } = rungs.activity ?? {};
  if (parse) hooks.activity.parse.for(id).tapPromise(id, async (report, session) => parse(report, session));
  if (poll) hooks.activity.poll.for(id).tapPromise(id, async (session) => poll(session));

  const { isTrusted, carry } = rungs.trust ?? {};
  if (isTrusted) hooks.trust.isTrusted.for(id).tapPromise(id, async (folder, cli) => isTrusted(folder, cli));
  if (carry) hooks.trust.carry.for(id).tapPromise(id, async (launch, request) => carry(launch, request));
  if (isTrusted) hooks.spawn.launch.for(id).tapPromise('trust', (...args) => carryTrust(hooks, id, ...args));

  const { entries } = rungs.integration ?? {};
  if (entries) hooks.integration.entries.for(id).tapPromise(id, async (request) => entries(request));
}
