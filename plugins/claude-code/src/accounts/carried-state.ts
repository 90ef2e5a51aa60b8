import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { codeOf, type Services } from '@belay/sdk';

/**
 * `.claude.json` mixes an account with the user's MCP servers, trust and first-run answers, so it cannot be linked.
 * Those parts are merged into the profile's own file. A receipt of what was carried tells a value that the profile has
 * made its own, which stays, from one that is to follow the default account.
 */

type Json = Record<string, unknown>;

const RECEIPT = 'belay-carried.json';

/** As of 2.1.358. */
const PREFERENCES = [
  ...['hasCompletedOnboarding', 'lastOnboardingVersion', 'hasSeenAutoDefaultNotice', 'hasSeenAutoDefaultNudge'],
  ...['theme', 'editorMode', 'verbose', 'autoCompactEnabled', 'autoUpdates', 'preferredNotifChannel', 'mcpServers'],
];
const OF_A_PROJECT = [
  ...['hasTrustDialogAccepted', 'hasClaudeMdExternalIncludesApproved', 'allowedTools'],
  ...['mcpServers', 'disabledMcpServers', 'enabledMcpjsonServers', 'disabledMcpjsonServers'],
];

/** Claude Code holds its lock for one write, and itself takes a lock older than this for a dead process's. */
const STALE_LOCK_MS = 10_000;

const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const asObject = (value: unknown): Json => (isObject(value) ? value : {});

/** Claude Code fills a project's entry with these before the user has answered anything. */
const isBlank = (value: unknown) => !value || (typeof value === 'object' && Object.keys(value).length === 0);

function sharedPartOf(state: Json): Json {
  const projects = Object.entries(asObject(state.projects)).map(([folder, entry]): [string, Json] => [
    folder,
    Object.fromEntries(
      Object.entries(asObject(entry)).filter(([key, value]) => OF_A_PROJECT.includes(key) && !isBlank(value)),
    ),
  ]);
  return {
    ...Object.fromEntries(Object.entries(state).filter(([key]) => PREFERENCES.includes(key))),
    projects: Object.fromEntries(projects.filter(([, entry]) => !isBlank(entry))),
  };
}

/** `at` is the path of keys to these three. A server is one value, since half of each version would be neither. */
function merge(own: Json, wanted: Json, carried: Json, at: readonly string[] = []): Json {
  const merged = { ...own };
  const inProject = at[0] === 'projects' && at.length === 2;
  for (const key of new Set([...Object.keys(wanted), ...Object.keys(carried)])) {
    const isTable = at.at(-1) !== 'mcpServers' && (isObject(wanted[key]) || isObject(carried[key]));
    const isUnanswered = inProject && carried[key] === undefined && isBlank(own[key]);
    if (isTable) merged[key] = merge(asObject(own[key]), asObject(wanted[key]), asObject(carried[key]), [...at, key]);
    else if (isUnanswered || isDeepStrictEqual(own[key], carried[key])) merged[key] = wanted[key];
  }
  return merged;
}

async function replace(file: string, value: Json): Promise<void> {
  const draft = `${file}.${randomUUID()}.tmp`;
  await fs.writeFile(draft, JSON.stringify(value, null, 2), { mode: 0o600 });
  await fs.rename(draft, file);
}

/** The lock that a Claude Code in the same profile takes to write this file: a folder beside it. */
async function whileLocked({ files, clock }: Services, file: string, work: () => Promise<void>): Promise<void> {
  const lock = `${file}.lock`;
  const isHeld = (error: unknown) => {
    if (codeOf(error) !== 'EEXIST') throw error;
    return true;
  };
  while (await fs.mkdir(lock).then(() => false, isHeld)) {
    const since = (await files.stat(lock))?.modifiedAt ?? clock.now();
    if (Math.abs(clock.now() - since) > STALE_LOCK_MS) await fs.rm(lock, { recursive: true, force: true });
    else await delay(50);
  }
  await work().finally(() => fs.rm(lock, { recursive: true, force: true }));
}

export async function carryState(services: Services, { from, to }: { from: string; to: string }): Promise<void> {
  const read = async (file: string): Promise<Json> => {
    const text = (await services.files.readText(file))?.trim();
    try {
      return asObject(JSON.parse(text || '{}'));
    } catch {
      throw new Error(`${file} is not valid JSON.`);
    }
  };
  const receipt = path.join(path.dirname(to), RECEIPT);
  const wanted = sharedPartOf(await read(from));
  await whileLocked(services, to, async () => {
    const own = await read(to);
    const carried = Object.keys(own).length > 0 ? await read(receipt) : {};
    const merged = merge(own, wanted, carried);
    if (JSON.stringify(merged) !== JSON.stringify(own)) await replace(to, merged);
    await replace(receipt, wanted);
  });
}
