import { z } from 'zod';
import { noInput, noOutput, operation } from './operation';

export const hostStatusSchema = z.object({
  pid: z.number(),
  keeperPid: z.number().nullable(),
  url: z.string(),
  version: z.string(),
  build: z.string().optional().describe('Tells two builds apart, also of one version'),
  keeperOutdated: z.boolean().optional().describe('The keeper is of an earlier installation, and still has terminals'),
  home: z.string().describe('The folder that holds all state'),
  userHome: z.string(),
});
export type HostStatus = z.output<typeof hostStatusSchema>;

export const hostOperations = {
  'host.status': operation({
    summary: 'Describe the running host.',
    access: 'session',
    input: noInput,
    output: hostStatusSchema,
  }),
  'host.stop': operation({
    summary: 'Stop the host. Agents keep running.',
    access: 'owner',
    input: noInput,
    output: noOutput,
  }),
  'host.quit': operation({
    summary: 'Park every session, then stop the keeper and the host.',
    access: 'owner',
    input: z.strictObject({ force: z.boolean().default(false).describe('Even if an agent is in mid-turn') }),
    output: noOutput,
  }),
  'access.link': operation({
    summary: 'Make a link that signs one browser in. Its code is in the fragment, as `#code=…`.',
    access: 'owner',
    input: noInput,
    output: z.object({ url: z.string() }),
  }),
  'access.redeem': operation({
    summary: "Trade a link's code for a window's own token.",
    access: 'anyone',
    input: z.strictObject({ code: z.string().max(200) }),
    output: z.object({ token: z.string() }),
  }),
};
