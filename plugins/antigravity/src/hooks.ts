import type { ActivityEvent, Services } from '@belay/sdk';

/** The first version that is known to have `--settings`, and so a title command for one launch. */
export const SETTINGS_SINCE = '1.5.2';

/** Set only where the title command cannot be used, and only in agy's own sessions. */
export const HOOK_VARIABLE = 'BELAY_ANTIGRAVITY_HOOK';

/** Never `PreToolUse`: a hook that is slow or gone would deny the tool, and no answer is neutral on every build. */
export const HOOK_EVENTS = ['PreInvocation', 'Stop'] as const;

/** The event is an argument, since the payload names it only from 1.5.4. */
export const hookCommand = (event: string): string => `"\${${HOOK_VARIABLE}:-true}" ${event} 2>/dev/null; echo '{}'`;

/** The first is the documented reason, and the second what 1.4 sends. */
const ORDINARY_ENDS = ['model_stop', 'NO_TOOL_CALL'];

export function payloadSchemas(z: Services['z']) {
  // An id becomes part of a path.
  const hook = z.object({ conversationId: z.string().regex(/^[\w-]+$/) });
  const bucket = z.object({
    remaining_fraction: z.number(),
    reset_time: z.string().optional(),
    disabled: z.boolean().optional(),
  });
  return {
    PreInvocation: hook,
    Stop: hook.extend({
      fullyIdle: z.boolean().optional(),
      error: z.string().nullish(),
      terminationReason: z.string().optional(),
    }),
    title: z.object({
      // Empty before the first prompt.
      conversation_id: z.string().regex(/^[\w-]*$/),
      conversation_title: z.string().nullish(),
      model: z.object({ id: z.string(), effort: z.string().nullish() }).nullish(),
      context_window: z.object({ context_window_size: z.number(), used_percentage: z.number() }).nullish().catch(null),
      quota: z.record(z.string(), bucket.nullable().catch(null)).nullish().catch(null),
    }),
  };
}

type Stop = ReturnType<ReturnType<typeof payloadSchemas>['Stop']['parse']>;
export type Title = ReturnType<ReturnType<typeof payloadSchemas>['title']['parse']>;

export function meaningOfStop({ fullyIdle, error, terminationReason = '' }: Stop): ActivityEvent[] {
  if (error || terminationReason === 'ERROR')
    return [{ type: 'turnEnded', outcome: 'failed', reason: error || undefined }];
  if (fullyIdle === false) return [{ type: 'working', background: true }];
  // It is not known whether Esc fires this hook, so another reason is left to the terminal.
  return ORDINARY_ENDS.includes(terminationReason) ? [{ type: 'turnEnded', outcome: 'done' }] : [];
}
