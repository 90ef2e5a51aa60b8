import path from 'node:path';
import { inject, singleton } from 'tsyringe';
import { expandHome, realFolder } from '../base';
import type { Handlers } from '../operations';
import { Sessions, toSession } from '../sessions';
import { Editor } from './editor';
import { FileIndex } from './file-index';
import { previewOf, servedFile } from './served-file';

@singleton()
export class FileOperations {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(FileIndex) private readonly index: FileIndex,
    @inject(Editor) private readonly editor: Editor,
  ) {}

  readonly handlers = {
    'files.list': ({ session }) => this.index.list(this.rootOf(session)),
    'files.search': ({ session, text }) => this.index.search(this.rootOf(session), text),
    'files.read': ({ session, file }) => previewOf(this.rootOf(session), file),

    'files.locate': ({ session, paths }) => {
      const root = this.rootOf(session);
      const { folder, cwd } = toSession(this.sessions.get(session));
      const locate = async (printed: string) => {
        for (const from of [folder ?? cwd, root]) {
          const real = await servedFile(root, path.resolve(from, expandHome(printed))).catch(() => undefined);
          if (real) return path.relative(root, real);
        }
        return null;
      };
      return Promise.all(paths.map(locate));
    },

    'files.edit': async ({ session, file, line }) => {
      const root = this.rootOf(session);
      const card = await this.editor.open(root, await servedFile(root, file), line);
      return { session: card ? toSession(card) : null };
    },
  } satisfies Handlers;

  private rootOf(session: string): string {
    const { checkout, cwd } = this.sessions.get(session);
    return realFolder(checkout ?? cwd);
  }
}
