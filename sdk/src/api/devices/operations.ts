import { z } from 'zod';
import { noInput, operation, sessionName } from '../operation';

const deviceSchema = z.object({
  id: z.string(),
  name: z.string(),
  pairedAt: z.number(),
  lastSeenAt: z.number().describe('When it last connected or left'),
  connected: z.boolean(),
});
export type Device = z.output<typeof deviceSchema>;

export const deviceOperations = {
  'devices.pair': operation({
    summary: 'Make a link that pairs one device through `devices.origin`. It withdraws the link before it.',
    access: 'owner',
    input: z.strictObject({ name: sessionName.optional().describe('Left out, the device names itself') }),
    output: z.object({
      url: z.string(),
      expiresAt: z.number(),
      device: z.string().describe('The id that the device will have'),
    }),
  }),
  'devices.redeem': operation({
    summary: "Trade a pairing link's code for a device's own token.",
    access: 'anyone',
    input: z.strictObject({ code: z.string().max(200), name: sessionName }),
    output: z.object({ token: z.string() }),
  }),
  'devices.list': operation({
    summary: 'List the paired devices, oldest first.',
    access: 'owner',
    input: noInput,
    output: z.array(deviceSchema),
  }),
  'devices.revoke': operation({
    summary: "End a device's access, and close its sockets.",
    access: 'owner',
    input: z.strictObject({ device: z.string().min(1).max(200).describe("A device's name or id") }),
    output: deviceSchema,
  }),
};
