import { z } from 'zod';
import { webAddress } from '../desktop/operations';
import { noOutput, operation } from '../operation';

const onTunnel = z.strictObject({ tunnel: z.string().min(1).max(100).describe('The id that `belay ssh` gave it') });
const linkWish = { url: webAddress, inDefaultBrowser: z.boolean().describe('Also open it there') };
const carriedLinkSchema = z.object({
  url: webAddress.describe("The address as it works on the window's machine"),
  opened: z.boolean(),
});
export type CarriedLink = z.output<typeof carriedLinkSchema>;

const linkRequestSchema = z.object({ id: z.string(), ...linkWish });
export type LinkRequest = z.output<typeof linkRequestSchema>;

export const remoteOperations = {
  'remote.carryLink': operation({
    summary: "Have `belay ssh` make a link work on the window's machine, by forwarding its port if it is a local one.",
    access: 'owner',
    input: onTunnel.extend(linkWish),
    output: carriedLinkSchema,
  }),
  'remote.nextLink': operation({
    summary: 'For `belay ssh`: wait for the next link that one of its windows asks for.',
    access: 'owner',
    input: onTunnel,
    output: linkRequestSchema,
  }),
  'remote.answerLink': operation({
    summary: 'For `belay ssh`: say what has become of a link.',
    access: 'owner',
    input: z.strictObject({
      id: z.string().max(100),
      answer: z.union([carriedLinkSchema, z.object({ problem: z.string() })]),
    }),
    output: noOutput,
  }),
};
