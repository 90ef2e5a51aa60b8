import { BelayError, operations } from '@belay/sdk';
import { z } from 'zod';
import type { ToolTexts } from '../agent-text';
import { tool } from './tool';

const filing = operations['sessions.file'].input.shape;

export const folderTools = ({ fields }: ToolTexts) => ({
  list_folders: tool(z.strictObject({}), (_, { cli }) => cli.callPatiently('folders.list', {}), { readOnly: true }),

  file_session: tool(
    z.strictObject({
      session: filing.sessions.element.optional().describe(fields.ownSession),
      folder: filing.folder.unwrap().optional().describe(fields.cardFolder),
      color: filing.color.describe(fields.folderColor),
    }),
    async ({ session, folder = null, color }, { cli, self }) => {
      const target = session ?? self;
      if (target === undefined) throw new BelayError('invalid_input', 'You are not in a session. Name the session.');
      const filed = await cli.callPatiently('sessions.file', { sessions: [target], folder, color });
      return { session: filed.sessions[0]?.id, folder: filed.folder };
    },
  ),
});
