import { messageOf } from '../errors';
import type { Rungs } from '../plugin/plugin';
import { parseStatusReport, usualMeaning } from '../plugin/program-status';
import { screenFrameSchema } from '../plugin/schemas';
import { screenFromText, screenOf, type Screen } from '../plugin/screen';
import type { Cases } from './cases';

export interface CaseResult {
  name: string;
  /** Null when it passed. */
  problem: string | null;
}

export interface ReplayPlace {
  /** The text of a file in the fixtures folder. */
  read(file: string): string;
  /** An empty folder that serves as home, working folder and session folder. */
  scratch: string;
}

/** Whether `actual` has all that `expected` names. Lists must be as long as each other. */
function covers(actual: unknown, expected: unknown): boolean {
  if (typeof expected !== 'object' || expected === null) return (actual ?? null) === (expected ?? null);
  if (typeof actual !== 'object' || actual === null) return false;
  if (Array.isArray(expected) && expected.length !== (actual as unknown[]).length) return false;
  return Object.entries(expected).every(([key, value]) => covers((actual as Record<string, unknown>)[key], value));
}

function compare(actual: unknown, expected: unknown): void {
  if (!covers(actual, expected))
    throw new Error(`expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual ?? null)}`);
}

function needs<Hook>(hook: Hook | undefined, name: string): Hook {
  if (!hook) throw new Error(`the plugin has no ${name}`);
  return hook;
}

function screenIn({ file, dim = [], cursor }: Cases['screens'][number], text: string): Screen {
  if (file.endsWith('.json')) return screenOf(screenFrameSchema.parse(JSON.parse(text)));
  const { rows } = screenFromText(text);
  const runs = dim.map((stretch) => {
    const row = rows.findLastIndex((each) => each.includes(stretch));
    if (row < 0) throw new Error(`"${stretch}" is not on this screen`);
    const start = rows[row]?.indexOf(stretch) ?? 0;
    return { row, start, end: start + stretch.length, dim: true };
  });
  return screenFromText(text, {
    runs,
    ...(cursor && { cursor: { row: cursor[0], column: cursor[1], visible: true } }),
  });
}

function checkArguments(
  args: readonly string[],
  { args: exact, includes = [], excludes = [] }: Cases['launches'][number],
): void {
  if (exact) compare(args, exact);
  const inARow =
    includes.length === 0 || args.some((_, at) => includes.every((word, offset) => args[at + offset] === word));
  const unwanted = excludes.find((word) => args.includes(word));
  if (inARow && unwanted === undefined) return;
  throw new Error(`${JSON.stringify(args)} ${inARow ? `holds "${unwanted}"` : `lacks ${JSON.stringify(includes)}`}`);
}

/** Runs recorded screens and payloads through a plugin's rungs, and compares what it makes of them. */
export async function replayCases(
  { spawn, readiness, activity }: Rungs,
  cases: Cases,
  place: ReplayPlace,
): Promise<CaseResult[]> {
  const results: CaseResult[] = [];
  const attempt = async (name: string, check: () => unknown) => {
    try {
      await check();
      results.push({ name, problem: null });
    } catch (error) {
      results.push({ name, problem: messageOf(error) });
    }
  };
  const read = (file: string) => place.read(file).replace(/^\uFEFF/, '');
  const session = { sessionId: 'session', cwd: place.scratch, sessionDir: place.scratch };

  for (const each of cases.launches) {
    await attempt(`launch ${each.name ?? JSON.stringify(each.request)}`, async () => {
      const cli = { binary: '/bin/false', env: { HOME: place.scratch }, hookCommand: '/bin/true' };
      const { args } = await spawn.launch({ ...session, ...cli, memory: {}, args: [], ...each.request });
      checkArguments(
        args.map((word) => word.replaceAll(place.scratch, '{dir}')),
        each,
      );
    });
  }
  for (const each of cases.screens) {
    await attempt(`screen ${each.file}`, () =>
      compare(needs(readiness?.read, 'readiness.read')(screenIn(each, read(each.file))), each.expect),
    );
  }
  for (const { body, expect } of cases.statuses) {
    await attempt(`status ${body}`, () => {
      const report = needs(parseStatusReport(body), 'way to read a report without a state');
      compare(readiness?.status ? readiness.status(report, usualMeaning(report)) : usualMeaning(report), expect);
    });
  }
  for (const { title, expect } of cases.titles) {
    await attempt(`title ${title}`, () => compare(needs(readiness?.title, 'readiness.title')(title), expect));
  }

  let memory: Record<string, unknown> = {};
  for (const [index, each] of cases.reports.entries()) {
    const { event, file, line, conversationId = null, inTurn = false } = each;
    await attempt(`report ${each.name ?? `${index + 1} ${event ?? ''}`.trim()}`, async () => {
      const parse = needs(activity?.parse, 'activity.parse');
      const text = file && (line ? read(file).split('\n')[line - 1] : read(file));
      const payload: unknown = file ? JSON.parse(text ?? '') : each.payload;
      memory = each.memory ?? memory;
      const parsed = (async () => parse({ event, payload }, { ...session, memory, conversationId, inTurn }))();
      compare(await (each.expect === 'throws' ? parsed.catch(() => 'throws') : parsed), each.expect);
    });
  }
  return results;
}
