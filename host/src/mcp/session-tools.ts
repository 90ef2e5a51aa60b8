import { operations, type OutputOf, type Session } from '@belay/sdk';
import { z } from 'zod';
import type { ToolTexts } from '../agent-text';
import { namedOrOwn, tool, type ToolContext } from './tool';

export type OpenableProviders = OutputOf<'errands.providers'>;

const open = operations['errands.open'].input.shape;
const readOnly = { readOnly: true };

/** What an agent can use of a session. The rest would only fill its context. */
function brief(each: Session, self: string | undefined) {
  const { id, name, provider, state, cwd, branch, openedBy, errandLine, waiting } = each;
  const details = { waiting: waiting?.message, errands: errandLine ?? undefined, you: id === self || undefined };
  return { id, name, provider, state, cwd, branch, openedBy, ...details };
}

async function ownFolder({ cli, self }: ToolContext): Promise<string> {
  return self === undefined ? process.cwd() : (await cli.callPatiently('sessions.show', { session: self })).cwd;
}

/** With no providers known, it takes any, and the host has the last word. */
function openingInput(providers: OpenableProviders, fields: ToolTexts['fields']) {
  const option = (name: 'model' | 'effort') => {
    const accepting = providers.filter(({ accepts }) => accepts.includes(name));
    const examples = accepting.map(({ id, choices }) => [id, choices[name]?.join(', ')].filter(Boolean).join(': '));
    return examples.length > 0 ? open[name].describe(fields.option(examples)) : open[name];
  };
  const named = providers.map(({ id, name }) => `${id} (${name})`);
  const provider = z.enum(providers.map(({ id }) => id)).describe(fields.provider(named));
  return z.strictObject({
    provider: providers.length > 0 ? provider.optional() : open.provider,
    task: open.task.describe(fields.task),
    name: open.name,
    worktree: open.worktree.describe(fields.worktree),
    model: option('model'),
    effort: option('effort'),
    cwd: open.cwd.optional().describe(fields.folder),
    pinned: open.pinned.describe(fields.pinned),
    private: open.private,
  });
}

export function sessionTools(providers: OpenableProviders, { fields }: ToolTexts) {
  const session = operations['sessions.close'].input.shape.session.describe(fields.session);
  const onSession = z.strictObject({ session });

  return {
    list_sessions: tool(
      z.strictObject({}),
      async (_, { cli, self }) => {
        const sessions = await cli.callPatiently('sessions.list', { all: true });
        // One that was parked for idleness wakes for an errand.
        return sessions.flatMap((each) =>
          each.parkedBy === null || each.parkedBy === 'idle' ? brief(each, self) : [],
        );
      },
      readOnly,
    ),

    open_session: tool(openingInput(providers, fields), async ({ cwd, ...order }, context) => {
      const opened = await context.cli.callOnce('errands.open', { ...order, cwd: cwd ?? (await ownFolder(context)) });
      return { ...brief(opened, context.self), ticket: opened.ticket, notices: opened.notices };
    }),

    // Neither is repeated after a restart: the first may have been heard, and a second would stop another turn.
    interrupt: tool(onSession, async (input, { cli }) => ({
      interrupted: (await cli.call('sessions.interrupt', input)).interrupted,
    })),
    ask: tool(operations['sessions.ask'].input.extend({ session }), (input, { cli, signal }) =>
      cli.callUnless(signal)('sessions.ask', input),
    ),

    close_session: tool(onSession, async (input, { cli, self }) =>
      brief(await cli.callPatiently('sessions.close', input), self),
    ),

    rename_session: tool(
      operations['sessions.rename'].input.extend({ session: session.optional().describe(fields.ownSession) }),
      async ({ session: reference, name }, context) => {
        const { cli, self } = context;
        const { id } = await cli.callPatiently('sessions.show', { session: namedOrOwn(reference, context) });
        return brief(await cli.callPatiently('sessions.rename', { session: id, name }), self);
      },
    ),

    list_worktrees: tool(
      z.strictObject({}),
      async (_, context) => context.cli.callPatiently('worktrees.list', { project: await ownFolder(context) }),
      readOnly,
    ),
  };
}
