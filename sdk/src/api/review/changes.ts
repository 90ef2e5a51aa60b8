import { z } from 'zod';
import { plainText } from '../operation';
import { GIT_MODES } from './names';

const isOwnPart = (part: string) => !['', '.', '..', '.git'].includes(part.toLowerCase());

/** A file by its whole path from the top of a checkout. It is never a pattern. */
export const changedPath = plainText
  .max(4096)
  .refine((path) => path.split('/').every(isOwnPart), 'must be a path inside the checkout, from its top');

export const blobId = z.string().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/, 'must be the full id of a git object');

/** One exact content of a file, as git stores it. Null where the file does not exist. */
export const fileVersionSchema = z.object({ id: blobId, mode: z.enum(GIT_MODES) }).nullable();
export type FileVersion = z.output<typeof fileVersionSchema>;

export const fileChangeSchema = z.object({
  path: z.string(),
  oldPath: z.string().nullable().describe('Where a renamed file was'),
  status: z.enum(['added', 'modified', 'deleted', 'renamed']),
  added: z.number(),
  removed: z.number(),
  binary: z.boolean().describe('It has no lines to count'),
  before: fileVersionSchema,
  after: fileVersionSchema,
});
export type FileChange = z.output<typeof fileChangeSchema>;

/** A file as a diff listed it. An action on it applies to that content, and never to a later one. */
export const drawnFileSchema = z.object({
  path: changedPath,
  oldPath: changedPath.nullable().default(null),
  before: fileVersionSchema,
  after: fileVersionSchema,
});
export type DrawnFile = z.output<typeof drawnFileSchema>;

export const lineNumber = z.int().min(1);

/** A run of changed lines. Lines count from 1, and a side with no lines starts at the line that follows. */
export const lineEditSchema = z.object({
  beforeStart: z.number(),
  removed: z.number(),
  afterStart: z.number(),
  added: z.number(),
});
export type LineEdit = z.output<typeof lineEditSchema>;

const bothSides = <Side extends z.ZodType>(side: Side) => z.object({ before: side, after: side });

export const fileDiffSchema = z.object({
  bytes: bothSides(z.number().nullable()),
  text: bothSides(z.string())
    .extend({ edits: z.array(lineEditSchema) })
    .nullable()
    .describe('Both whole texts. Bytes that are not UTF-8 are read as Latin-1'),
  images: bothSides(z.string().nullable()).nullable().describe('As data: URLs'),
  limit: z.number().nullable().describe('The size in bytes that it is above, when that is why nothing is shown'),
});
export type FileDiff = z.output<typeof fileDiffSchema>;
