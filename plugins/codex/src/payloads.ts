import type { Services } from '@belay/sdk';

/** The hooks that Belay asks for. */
export const HOOK_EVENTS = [
  'SessionStart',
  'UserPromptSubmit',
  'PreToolUse',
  'PermissionRequest',
  'PostToolUse',
  'PreCompact',
  'PostCompact',
  'Stop',
  'Interrupt',
] as const;
export type HookEvent = (typeof HOOK_EVENTS)[number];

/** Only the fields that are read, so that a newer CLI may change the rest. */
export function payloadSchemas(z: Services['z']) {
  const hook = z.object({
    session_id: z.string().min(1),
    // Only a sub-agent's events have this. Their `session_id` is the parent's.
    agent_id: z.string().optional(),
    // Null in a conversation that is not saved.
    transcript_path: z.string().nullable(),
  });
  const tool = hook.extend({
    cwd: z.string(),
    tool_name: z.string(),
    tool_input: z.record(z.string(), z.unknown()).catch({}),
    tool_use_id: z.string().optional(),
  });
  return {
    SessionStart: hook,
    UserPromptSubmit: hook.extend({ turn_id: z.string(), prompt: z.string().optional(), model: z.string().optional() }),
    PreToolUse: tool,
    PermissionRequest: tool,
    PostToolUse: tool.extend({ tool_response: z.unknown().optional() }),
    PreCompact: hook,
    PostCompact: hook,
    Stop: hook.extend({ last_assistant_message: z.string().nullish() }),
    Interrupt: hook,
  } satisfies Record<HookEvent, unknown>;
}

export type Payloads = { [Event in HookEvent]: ReturnType<ReturnType<typeof payloadSchemas>[Event]['parse']> };
