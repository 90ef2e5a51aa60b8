import { z } from 'zod';
import { providerIdSchema } from '../plugin/schemas';
import { attachmentSettings } from './attachments/settings';
import { controlSettings } from './control/settings';
import { conversationSettings } from './conversations/settings';
import { desktopSettings } from './desktop/settings';
import { deviceSettings } from './devices/settings';
import { fileSettings } from './files/settings';
import { guardSettings } from './guard/settings';
import { layoutSettings } from './layouts/settings';
import { notificationSettings } from './notifications/settings';
import { folderPath, optionValue, plainText } from './operation';
import { preferenceSettings } from './preferences/settings';
import { profileSettings } from './profiles/settings';
import { pullSettings } from './pulls/settings';
import { relaySettings } from './relay/settings';
import { resourceSettings } from './resources/settings';
import { reviewSettings } from './review/settings';
import { sandboxSettings } from './sandbox/settings';
import { scheduleSettings } from './schedule/settings';
import { setting } from './setting';
import { upkeepSettings } from './upkeep/settings';
import { usageSettings } from './usage/settings';

export type { SettingDefinition } from './setting';

const variables = z.record(z.string().regex(/^[A-Za-z_]\w*$/, 'must be a variable name'), plainText);
const script = plainText.max(64 * 1024);
const perProject = { perProject: true };

/** One CLI with another model, endpoint or binary. What a launch names itself wins over it. */
const presetSchema = z.strictObject({
  provider: providerIdSchema,
  model: optionValue.optional(),
  effort: optionValue.optional(),
  mode: optionValue.optional(),
  skipPermissions: z.boolean().optional(),
  path: plainText.max(4096).optional(),
  args: z.array(plainText).optional(),
  env: variables.optional(),
});
export type Preset = z.output<typeof presetSchema>;

export const settingDefinitions = {
  'appearance.theme': setting('The colours of the window', z.enum(['system', 'light', 'dark']), 'system'),
  'terminal.fontFamily': setting('The terminal font; empty for the default', z.string().max(200), ''),
  'terminal.fontSize': setting('The terminal font size, in pixels', z.int().min(8).max(32), 13),
  'terminal.renderer': setting('`auto` uses WebGL where it works', z.enum(['auto', 'dom']), 'auto'),
  'terminal.scrollback': setting('Lines of history for each new terminal', z.int().min(0).max(50_000), 10_000),
  'terminal.programsMayCopy': setting('Let programs write to the clipboard (OSC 52)', z.boolean(), true),
  'sessions.defaultProvider': setting('Empty for the first installed agent', z.string().max(40), '', perProject),
  'sessions.env': setting('Variables for every session', variables, {}, perProject),
  'sessions.closeGraceSeconds': setting('Time between hanging up and killing', z.number().min(0).max(60), 3),
  'environment.timeoutSeconds': setting('Time for the login shell to start', z.number().min(0.1).max(120), 10),
  'worktrees.folder': setting('Where worktrees are made', folderPath, '~/belay-worktrees', perProject),
  'worktrees.fetchTimeoutSeconds': setting('Time for fetching a base', z.number().min(0.1).max(600), 10, perProject),
  'worktrees.keepRemovedDays': setting('How long a removed worktree can be restored', z.number().min(1).max(3650), 30),
  'scripts.setup': setting('Runs in place of .belay/setup', script, '', perProject),
  'scripts.run': setting('Runs in place of .belay/run', script, '', perProject),
  'scripts.teardown': setting('Runs in place of .belay/teardown', script, '', perProject),
  'snapshots.keepTurns': setting(
    'Turns kept for each repository; 0 takes none',
    z.int().min(0).max(100_000),
    500,
    perProject,
  ),
  'providers.*.path': setting("The CLI's path; empty to search PATH", plainText.max(4096), '', perProject),
  'providers.*.args': setting('Arguments for every launch', z.array(plainText), [], perProject),
  'providers.*.env': setting("Variables for this provider's sessions", variables, {}, perProject),
  'presets.*': setting('A provider with its own model, effort, mode, path, args or env', presetSchema.nullable(), null),
  ...attachmentSettings,
  ...controlSettings,
  ...conversationSettings,
  ...desktopSettings,
  ...deviceSettings,
  ...fileSettings,
  ...guardSettings,
  ...layoutSettings,
  ...notificationSettings,
  ...preferenceSettings,
  ...profileSettings,
  ...pullSettings,
  ...relaySettings,
  ...resourceSettings,
  ...reviewSettings,
  ...sandboxSettings,
  ...scheduleSettings,
  ...upkeepSettings,
  ...usageSettings,
};

export type SettingPattern = keyof typeof settingDefinitions;
export type SettingValue<Pattern extends SettingPattern> = (typeof settingDefinitions)[Pattern]['fallback'];

/** The global value of every setting whose key has no `*`. */
export type Preferences = { [Key in Exclude<SettingPattern, `${string}*${string}`>]: SettingValue<Key> };
