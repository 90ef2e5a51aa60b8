import { z } from 'zod';
import { operation, sessionReference } from '../operation';

const uploadSchema = z.object({
  upload: z.string(),
  path: z.string().nullable().describe('Where the file lies, once all of it has arrived'),
});
export type Upload = z.output<typeof uploadSchema>;

export const attachmentOperations = {
  'attachments.begin': operation({
    summary: 'Start storing a file outside every checkout, where an agent can read it.',
    access: 'owner',
    input: z.strictObject({
      session: sessionReference.optional().describe('Left out for the first prompt of a session still to be opened'),
      name: z.string().max(1000),
      bytes: z.int().min(0),
    }),
    output: uploadSchema,
  }),
  'attachments.append': operation({
    summary: 'Send the next piece of a file.',
    access: 'owner',
    input: z.strictObject({ upload: z.string().max(100), offset: z.int().min(0), base64: z.base64() }),
    output: uploadSchema,
  }),
};
