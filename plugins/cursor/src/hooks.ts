import { textIn, toolDetail, type ActivityEvent, type Services } from '@belay/sdk';

/** The first build that runs the hooks of a `--plugin-dir`. */
export const PLUGIN_HOOKS_SINCE = '2026.08.11';

/** A plugin's hook for one of these fires only if the user's or the project's file has one too (2026.11.13). */
export const GATED_EVENTS = ['beforeSubmitPrompt', 'stop'] as const;

const OUTCOMES = { completed: 'done', error: 'failed', aborted: 'interrupted' } as const;
const WRITING_TOOLS = ['Write', 'Delete'];
const FILE_FIELDS = ['file_path', 'path'];
const DETAIL_FIELDS = ['command', ...FILE_FIELDS, 'pattern'];
const TIMEOUT_SECONDS = 5;

/** For each hook, a schema that turns its payload into what it means. It reads only the fields that it needs. */
export function hookMeanings(z: Services['z']) {
  const always = (...events: ActivityEvent[]) => z.object({}).transform(() => events);
  const tool = z.object({
    tool_name: z.string(),
    tool_input: z.unknown().optional(),
    tool_use_id: z.string().optional(),
  });
  return {
    // It tells the id of a new chat, and never fires for a resumed one.
    sessionStart: always(),
    beforeSubmitPrompt: always({ type: 'promptSubmitted' }),
    preToolUse: tool.transform(({ tool_name, tool_input, tool_use_id: id }): ActivityEvent[] => [
      { type: 'toolStarted', tool: tool_name, detail: toolDetail([textIn(tool_input, DETAIL_FIELDS)]), id },
    ]),
    postToolUse: tool.transform(({ tool_name, tool_input, tool_use_id: id }): ActivityEvent[] => {
      const file = WRITING_TOOLS.includes(tool_name) ? textIn(tool_input, FILE_FIELDS) : undefined;
      return [{ type: 'toolEnded', id }, ...(file ? [{ type: 'filesTouched', paths: [file] } as const] : [])];
    }),
    postToolUseFailure: tool.transform(({ tool_use_id: id }): ActivityEvent[] => [{ type: 'toolEnded', id }]),
    preCompact: always({ type: 'compactionStarted' }),
    stop: z
      .object({ status: z.enum(['completed', 'error', 'aborted']) })
      .transform(({ status }): ActivityEvent[] => [{ type: 'turnEnded', outcome: OUTCOMES[status] }]),
  };
}

/** The answer that changes nothing. */
export const neutralAnswer = (event: string): string => (event === 'beforeSubmitPrompt' ? '{"continue":true}' : '{}');

/** The files of a Cursor plugin that reports these events. Its hooks run in its own folder. */
export function pluginFiles(folder: string, events: readonly string[], hasTools: boolean): Record<string, string> {
  const hooks = events.map((event): [string, object] => [
    event,
    [{ command: `sh ${event}.sh`, timeout: TIMEOUT_SECONDS }],
  ]);
  const scripts = events.map((event): [string, string] => [
    `${folder}/${event}.sh`,
    `"$BELAY_HOOK" ${event} 2>/dev/null\necho '${neutralAnswer(event)}'\n`,
  ]);
  return {
    [`${folder}/.cursor-plugin/plugin.json`]: JSON.stringify({
      name: 'belay',
      hooks: 'hooks/hooks.json',
      mcpServers: hasTools ? 'mcp.json' : undefined,
    }),
    [`${folder}/hooks/hooks.json`]: JSON.stringify({ version: 1, hooks: Object.fromEntries(hooks) }, null, 2),
    ...Object.fromEntries(scripts),
  };
}
