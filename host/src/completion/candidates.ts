import type { Client } from '@belay/sdk';
import { Argument, type Option } from '@commander-js/extra-typings';
import type { Expectation } from './expectation';

export interface Candidate {
  word: string;
  note?: string;
}

export interface Completion {
  candidates: Candidate[];
  /** What the shell is to offer from the disk when no candidate fits. */
  paths: 'none' | 'files' | 'folders';
}

/** Each by its name, or by its id where the name would not find it or would pass for a flag. */
function references(items: readonly { id: string; name: string; note?: string }[]): Candidate[] {
  return items.map(({ id, name, note }) => {
    const isUsable = !/^-|\p{Cc}/u.test(name) && items.filter((each) => each.name === name).length === 1;
    return isUsable ? { word: name, note } : { word: id, note: name };
  });
}

/** What only the host knows, by the name of an argument, or of an option's placeholder or flag. */
const LOOKUPS: Record<string, (call: Client) => Promise<Candidate[]>> = {
  async S(call) {
    const sessions = await call('sessions.list', { all: true });
    return references(sessions.map(({ id, name, provider, state }) => ({ id, name, note: `${provider}, ${state}` })));
  },
  DEVICE: async (call) => references(await call('devices.list', {})),
  KEY: async (call) =>
    (await call('settings.list', {})).map(({ key, description }) => ({ word: key, note: description })),
  W: async (call) =>
    (await call('worktrees.list', { project: process.cwd() })).map(({ branch, path }) => ({ word: branch ?? path })),
  '--provider': async (call) => (await call('errands.providers', {})).map(({ id, name }) => ({ word: id, note: name })),
};

const PATHS: Record<string, Completion['paths']> = { DIR: 'folders', FILE: 'files', PATH: 'files' };

function namesOf(value: Argument | Option): string[] {
  if (value instanceof Argument) return [value.name()];
  return [value.long ?? '', /[<[](\w+)/.exec(value.flags)?.[1]?.toUpperCase() ?? ''];
}

/** `call` is a running host's. Without one, or if it fails, only what is declared is offered. */
export async function complete({ commands, options, value, lead }: Expectation, call?: Client): Promise<Completion> {
  const names = value ? namesOf(value) : [];
  const lookUp = names.map((name) => LOOKUPS[name]).find(Boolean);
  const known = lookUp && call ? await lookUp(call).catch(() => []) : [];
  const choices = (value?.argChoices ?? []).map((word): Candidate => ({ word }));
  return {
    candidates: [
      ...commands.map((command) => ({ word: command.name(), note: command.description() })),
      ...options.map(({ long, flags, description }) => ({ word: long ?? flags, note: description })),
      ...[...choices, ...known].map(({ word, note }) => ({ word: lead + word, note })),
    ],
    paths: names.map((name) => PATHS[name]).find(Boolean) ?? 'none',
  };
}
