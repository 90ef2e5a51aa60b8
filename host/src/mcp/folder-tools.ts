import { operations } from '@belay/sdk';
import { z } from 'zod';
import type { ToolTexts } from '../agent-text';
import { namedOrOwn, tool } from './tool';

const filing = operations['sessions.file'].input.shape;

export const folderTools = ({ fields }: ToolTexts) => ({
  list_folders: tool(z.strictObject({}), (_, { cli }) => cli.callPatiently('folders.list', {}), { readOnly: true }),

  file_session: tool(
    z.strictObject({
      session: filing.sessions.element.optional().describe(fields.ownSession),
      folder: filing.folder.unwrap().optional().describe(fields.cardFolder),
      color: filing.color.describe(fields.folderColor),
    }),
    async ({ session, folder = null, color }, context) => {
      const sessions = [namedOrOwn(session, context)];
      const filed = await context.cli.callPatiently('sessions.file', { sessions, folder, color });
      return { session: filed.sessions[0]?.id, folder: filed.folder };
    },
  ),
});
