import { operations, type Errand } from '@belay/sdk';
import { z } from 'zod';
import type { ToolTexts } from '../agent-text';
import { ErrandClient } from '../relay/commands';
import { tool, type ToolContext } from './tool';

/** The least patient clients give up on a call after 60 s. */
const MAX_WAIT_SECONDS = 45;
const LISTED = { limit: 20, maxLength: 200 };

const { session, text, private: isPrivate } = operations['errands.send'].input.shape;

async function wait(wanted: { ticket?: string; known?: Errand }, seconds: number, context: ToolContext) {
  const client = new ErrandClient(context.cli);
  const heard = await client.wait({
    ...wanted,
    timeoutSeconds: Math.min(seconds, MAX_WAIT_SECONDS),
    signal: context.signal,
  });
  context.afterReply(() => client.collect(heard));
  return heard.errand;
}

export function errandTools({ fields, stillOpen, stillOpenInPrivate }: ToolTexts) {
  const ticket = operations['errands.cancel'].input.shape.ticket.describe(fields.ticket);
  const timeoutSeconds = z.number().min(0).default(MAX_WAIT_SECONDS).describe(fields.timeout(MAX_WAIT_SECONDS));

  function resultOf({ ticket, toName, status, answer, reason, endedAt, ...errand }: Errand) {
    const next = errand.private ? stillOpenInPrivate : stillOpen;
    return { ticket, to: toName, status, answer, reason, next: endedAt === null ? next : undefined };
  }

  return {
    send: tool(
      z.strictObject({
        session: session.describe(fields.session),
        text: text.describe(fields.task),
        private: isPrivate,
        timeoutSeconds,
      }),
      async ({ timeoutSeconds: seconds, ...order }, context) => {
        const errand = await context.cli.callOnce('errands.send', { ...order, willWait: seconds > 0 });
        return resultOf(seconds > 0 ? await wait({ ticket: errand.ticket, known: errand }, seconds, context) : errand);
      },
    ),

    wait: tool(
      z.strictObject({ ticket: ticket.optional().describe(fields.anyTicket), timeoutSeconds }),
      async ({ timeoutSeconds: seconds, ...wanted }, context) => resultOf(await wait(wanted, seconds, context)),
    ),

    reply: tool(z.strictObject({ ticket, text: text.describe(fields.answer) }), async (reply, { cli }) => ({
      status: (await cli.callOnce('errands.reply', reply)).status,
    })),

    cancel: tool(z.strictObject({ ticket }), async (input, { cli }) =>
      resultOf(await cli.callPatiently('errands.cancel', input)),
    ),

    list_errands: tool(
      z.strictObject({}),
      async (_, { cli }) =>
        (await cli.callPatiently('errands.list', LISTED)).map(({ ticket, fromName, toName, status, text, reason }) => ({
          ...{ ticket, from: fromName, to: toName },
          ...{ status, text, reason },
        })),
      { readOnly: true },
    ),
  };
}
