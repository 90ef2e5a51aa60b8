import type { Services } from '@belay/sdk';

/** The hooks that Belay asks for. 2.1.358 skips a name that it does not know, in a plugin. */
export const HOOK_EVENTS = [
  'SessionStart',
  'UserPromptSubmit',
  'PreToolUse',
  'PermissionRequest',
  'PostToolUse',
  'PostToolUseFailure',
  'PreCompact',
  'PostCompact',
  'Stop',
  'StopFailure',
  'Interrupt',
] as const;
export type HookEvent = (typeof HOOK_EVENTS)[number];

/** Only the fields that are read, so that a newer CLI may change the rest. */
export function payloadSchemas(z: Services['z']) {
  // Only a sub-agent's events have `agent_id`.
  const hook = z.object({ session_id: z.string().min(1), agent_id: z.string().optional() });
  const tool = hook.extend({
    cwd: z.string(),
    tool_name: z.string(),
    tool_input: z.record(z.string(), z.unknown()),
    tool_use_id: z.string().optional(),
  });
  const task = z.object({ type: z.string(), status: z.string() });
  return {
    SessionStart: hook.extend({ source: z.string() }),
    UserPromptSubmit: hook.extend({ prompt: z.string() }),
    PreToolUse: tool,
    PermissionRequest: tool,
    PostToolUse: tool,
    PostToolUseFailure: tool,
    PreCompact: hook,
    PostCompact: hook,
    Stop: hook.extend({ background_tasks: z.array(task).default([]), last_assistant_message: z.string().optional() }),
    StopFailure: hook.extend({ error: z.string(), last_assistant_message: z.string().optional() }),
    Interrupt: hook,
  } satisfies Record<HookEvent, unknown>;
}

export type Payloads = { [Event in HookEvent]: ReturnType<ReturnType<typeof payloadSchemas>[Event]['parse']> };
