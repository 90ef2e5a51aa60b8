import { z } from 'zod';
import { onSession, operation, plainText } from '../operation';
import { sessionSchema } from '../sessions';

const fileName = plainText.min(1).max(4096);
/** A session's files are those of its checkout, or outside a repository those of its folder. */
const onFile = onSession.extend({ file: fileName.describe('Relative to the root') });

export const filePreviewSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('text'), text: z.string(), lossy: z.boolean().describe('Some bytes are not UTF-8') }),
  z.object({ kind: z.literal('media'), mediaType: z.string(), base64: z.string() }),
  z.object({ kind: z.literal('binary'), bytes: z.number() }),
]);
export type FilePreview = z.output<typeof filePreviewSchema>;

export const textMatchSchema = z.object({ file: z.string(), line: z.number(), text: z.string() });
export type TextMatch = z.output<typeof textMatchSchema>;

export const fileOperations = {
  'files.list': operation({
    summary: "List a session's files, less those that git ignores.",
    access: 'owner',
    input: onSession,
    output: z.object({ root: z.string(), files: z.array(z.string()), partial: z.boolean() }),
  }),
  'files.search': operation({
    summary: 'Find text in those files. Case counts only when the text has a capital.',
    access: 'owner',
    input: onSession.extend({
      text: plainText
        .min(1)
        .max(500)
        .regex(/^[^\n]*$/, 'must be one line'),
    }),
    output: z.object({ matches: z.array(textMatchSchema), partial: z.boolean() }),
  }),
  'files.read': operation({
    summary: 'Read one file for a preview.',
    access: 'owner',
    input: onFile,
    output: filePreviewSchema,
  }),
  'files.locate': operation({
    summary: "Turn paths as a session printed them into its files' names, with null for one that is none.",
    access: 'owner',
    input: onSession.extend({ paths: z.array(fileName).max(50) }),
    output: z.array(z.string().nullable()),
  }),
  'files.edit': operation({
    summary: "Open a file in the user's editor. One that runs in a terminal gets a card.",
    access: 'owner',
    input: onFile.extend({ line: z.int().min(1).default(1) }),
    output: z.object({ session: sessionSchema.nullable() }),
  }),
};
