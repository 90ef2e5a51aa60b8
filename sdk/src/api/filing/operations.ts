import { z } from 'zod';
import { noInput, noOutput, onSession, operation, sessionName, sessionReference } from '../operation';
import { sessionSchema } from '../sessions';
import { FOLDER_COLORS, MAX_FOLDER_NAME_LENGTH } from './names';

export const cardFolderSchema = z.object({ id: z.string(), name: z.string(), color: z.enum(FOLDER_COLORS) });
/** A named group of cards in the sidebar. It may hold sessions of several projects. */
export type CardFolder = z.output<typeof cardFolderSchema>;

const name = sessionName.max(MAX_FOLDER_NAME_LENGTH);
const color = z.enum(FOLDER_COLORS);
const folder = name.describe("A folder's name or id");

export const filingOperations = {
  'folders.list': operation({
    summary: "List the sidebar's folders, by name.",
    access: 'session',
    input: noInput,
    output: z.array(cardFolderSchema.extend({ sessions: z.array(z.string()).describe('The ids of those in it') })),
  }),
  'folders.add': operation({
    summary: 'Make an empty folder in the sidebar.',
    access: 'owner',
    input: z.strictObject({ name, color: color.optional().describe('Left out, the one that is least used') }),
    output: cardFolderSchema,
  }),
  'folders.edit': operation({
    summary: 'Rename a folder or change its colour.',
    access: 'owner',
    input: z.strictObject({ folder, name: name.optional(), color: color.optional() }),
    output: cardFolderSchema,
  }),
  'folders.remove': operation({
    summary: 'Remove a folder. Its cards go back to their checkouts.',
    access: 'owner',
    input: z.strictObject({ folder }),
    output: noOutput,
  }),
  'sessions.file': operation({
    summary: 'Put cards in a folder, all or none. A session may file itself and those that it opened.',
    access: 'session',
    input: z.strictObject({
      sessions: z.array(sessionReference).min(1).max(1000),
      folder: folder.nullable().describe('A name or an id. A new name makes a folder, and null takes the cards out'),
      color: color.optional().describe('For a folder that this makes'),
    }),
    output: z.object({ folder: cardFolderSchema.nullable(), sessions: z.array(sessionSchema) }),
  }),
  'sessions.reorder': operation({
    summary: "Put a session before or after another in the sidebar's order.",
    access: 'owner',
    input: onSession.extend({ side: z.enum(['before', 'after']), of: sessionReference }),
    output: sessionSchema,
  }),
  'sessions.lastAnswer': operation({
    summary: "Give what a session's agent said at the end of its last finished turn.",
    access: 'owner',
    input: onSession,
    output: z.object({ text: z.string().nullable().describe('Null if it said nothing that Belay can read') }),
  }),
};
