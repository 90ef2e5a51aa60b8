import type { Services } from '@belay/sdk';

/** What `scripts/extension.js` sends, by the name of omp's event. `steady` and `measure` are the extension's own. */
export function payloadSchemas(z: Services['z']) {
  const text = z.string().optional();
  const report = z.object({
    session: z.object({
      /** False in a sub-agent. */
      hasUI: z.boolean(),
      /** There is none under `--no-session`. */
      file: text,
      name: text,
      idle: z.boolean(),
      /** The type of each job that runs in the background, and how many results have yet to reach the agent. */
      jobs: z.array(z.string()).default([]),
      undelivered: z.number().default(0),
    }),
  });
  const tool = report.extend({ toolName: z.string(), toolCallId: z.string() });
  const question = z.object({ question: z.string(), options: z.array(z.object({ label: z.string() })).default([]) });
  // The model wrote these, so they can be anything.
  const args = z.looseObject({ questions: z.array(question).optional().catch(undefined) }).catch({});
  const files = z.array(z.object({ path: text, resolvedPath: text, move: text })).catch([]);
  return {
    session_start: report,
    session_switch: report,
    session_branch: report,
    before_agent_start: report,
    agent_start: report,
    tool_execution_start: tool.extend({ args }),
    tool_approval_requested: tool,
    tool_approval_resolved: tool,
    tool_execution_end: tool.extend({ isError: z.boolean().optional(), files }),
    session_before_compact: report,
    session_compact: report,
    auto_compaction_end: report,
    agent_end: report.extend({
      willContinue: z.boolean().optional(),
      stopReason: text,
      errorStatus: z.number().optional(),
      errorMessage: text,
      answer: text,
    }),
    steady: report,
    measure: report.extend({
      model: text,
      effort: text,
      context: z.object({ tokens: z.number(), contextWindow: z.number() }).optional().catch(undefined),
    }),
  };
}

type Schemas = ReturnType<typeof payloadSchemas>;
export type EventName = keyof Schemas;
export type Payloads = { [Event in EventName]: ReturnType<Schemas[Event]['parse']> };
