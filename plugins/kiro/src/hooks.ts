import type { ActivityEvent, Services } from '@belay/sdk';
import { detailOf, fileWrittenBy } from './tools';

/** Set only in Kiro's own sessions, so that a Kiro which another provider's agent runs reports nothing. */
export const HOOK_VARIABLE = 'BELAY_KIRO_HOOK';

export const V2_EVENTS = ['agentSpawn', 'userPromptSubmit', 'preToolUse', 'postToolUse', 'stop'] as const;
/** V3's log tells the rest, and unlike `Stop` it says how a turn ended. The last two came with 3.1. */
export const V3_EVENTS = ['SessionStart', 'UserPromptSubmit', 'PreCompact', 'PostCompact'] as const;

/** What a hook prints goes to the model, and a failure can block a tool or prolong a turn. */
export const hookCommand = (event: string): string => `"\${${HOOK_VARIABLE}:-true}" ${event} >/dev/null 2>&1 || true`;

/** For each hook, a schema that turns its payload into what it means. It reads only the fields that it needs. */
export function hookMeanings(z: Services['z']) {
  const always = (...events: ActivityEvent[]) => z.object({}).transform(() => events);
  const tool = z.object({ tool_name: z.string(), tool_input: z.unknown().optional() });
  return {
    // At the start, and again when `/chat` switches to another conversation.
    agentSpawn: always(),
    userPromptSubmit: always({ type: 'promptSubmitted' }),
    preToolUse: tool.transform(({ tool_name, tool_input }): ActivityEvent[] => [
      { type: 'toolStarted', tool: tool_name, detail: detailOf(tool_input) },
    ]),
    postToolUse: tool.transform(({ tool_name, tool_input }): ActivityEvent[] => {
      const file = fileWrittenBy(tool_name, tool_input);
      return [{ type: 'toolEnded' }, ...(file ? [{ type: 'filesTouched', paths: [file] } as const] : [])];
    }),
    stop: z
      .object({ assistant_response: z.string().optional() })
      .transform(({ assistant_response: answer }): ActivityEvent[] => [{ type: 'turnEnded', outcome: 'done', answer }]),

    SessionStart: always(),
    UserPromptSubmit: always({ type: 'promptSubmitted' }),
    PreCompact: always({ type: 'compactionStarted' }),
    PostCompact: always({ type: 'compactionEnded' }),
  } satisfies Record<(typeof V2_EVENTS | typeof V3_EVENTS)[number], unknown>;
}
