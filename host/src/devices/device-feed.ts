import { settingDefinitions, type Preferences, type Workspace, type WorkspaceChange } from '@belay/sdk';
import { z } from 'zod';

/** What a device is told of the workspace. Variables, commands and presets can hold keys, and it needs none of them. */

const OF_THE_LOOK = /^(appearance|terminal|shortcuts)\./;

function withoutFreeText(preferences: Preferences): Preferences {
  const entries = Object.entries(preferences).map(([key, value]): [string, unknown] => {
    const { schema, fallback } = settingDefinitions[key as keyof Preferences];
    const isPlain = typeof value === 'boolean' || typeof value === 'number' || schema instanceof z.ZodEnum;
    return [key, isPlain || OF_THE_LOOK.test(key) ? value : fallback];
  });
  return Object.fromEntries(entries) as Preferences;
}

export function workspaceForDevice<Parts extends Partial<Workspace>>(parts: Parts): Parts {
  return {
    ...parts,
    ...(parts.preferences && { preferences: withoutFreeText(parts.preferences) }),
    ...(parts.presets && { presets: {} }),
  };
}

/** Nothing for `belay focus`, which is meant for the windows at the desk. */
export function changeForDevice(change: WorkspaceChange): WorkspaceChange | undefined {
  if (change.type === 'focusRequested') return undefined;
  return change.type === 'replaced' ? { ...change, parts: workspaceForDevice(change.parts) } : change;
}
