import type { Services } from '@belay/sdk';

/** What the modules in `scripts/` report, as far as it is read. The fields are those of 1.19.5. */
export function payloadSchemas(z: Services['z']) {
  const id = z.string().min(1);
  const inSession = z.object({ sessionID: id });
  const reply = z.object({ requestID: id });
  const fields = z.record(z.string(), z.unknown());
  const session = z.object({ id, parentID: id.optional(), title: z.string() });
  const status = z.discriminatedUnion('type', [
    z.object({ type: z.enum(['busy', 'idle']) }),
    z.object({ type: z.literal('retry'), message: z.string(), next: z.number() }),
  ]);
  const question = z.object({ question: z.string(), options: z.array(z.object({ label: z.string() })) });
  const error = z.object({ name: z.string(), data: z.object({ message: z.string().optional() }).optional() });

  return {
    'tui.view': z.object({ route: z.string(), session: session.extend({ hasMessages: z.boolean() }).optional() }),
    'tui.measure': inSession.extend({
      model: id,
      variant: id.optional(),
      tokens: z.number().optional(),
      window: z.number().optional(),
    }),
    'session.created': z.object({ info: session }),
    'chat.message': inSession,
    'session.status': inSession.extend({ status, at: z.number() }),
    'session.error': z.object({ sessionID: id.optional(), error: error.optional() }),
    'session.compacting': inSession,
    'session.compacted': inSession,
    'text.ended': inSession.extend({ answer: z.string() }),
    'step.ended': inSession.extend({ reason: z.string() }),
    'tool.started': inSession.extend({ tool: id, callID: id, args: fields.catch({}) }),
    'tool.ended': inSession.extend({ callID: id }),
    'file.edited': z.object({ file: id }),
    'permission.asked': z.object({ id, permission: id, patterns: z.array(z.string()), metadata: fields.catch({}) }),
    'permission.replied': reply,
    'question.asked': z.object({ id, questions: z.array(question) }),
    'question.replied': reply,
    'question.rejected': reply,
  };
}

type Schemas = ReturnType<typeof payloadSchemas>;
export type ReportName = keyof Schemas;
export type Payloads = { [Name in ReportName]: ReturnType<Schemas[Name]['parse']> };
