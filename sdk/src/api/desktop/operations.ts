import { z } from 'zod';
import { noInput, operation, plainText } from '../operation';

export const webAddress = plainText
  .max(32 * 1024)
  .refine((url) => /^https?:\/\//i.test(url) && URL.canParse(url), 'must be an http or https address');

export const desktopOperations = {
  'desktop.attend': operation({
    summary: 'Say that an app window is open. It holds until the socket closes.',
    access: 'owner',
    input: noInput,
    output: z.object({
      showClosingNotice: z.boolean().describe('The window is to say that closing it leaves agents running'),
    }),
  }),
  'desktop.openLink': operation({
    summary: "Open a web address in the default browser of the host's desktop.",
    access: 'owner',
    input: z.strictObject({ url: webAddress }),
    output: z.object({ opened: z.boolean().describe('False when the host has no desktop') }),
  }),
};
