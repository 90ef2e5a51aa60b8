import fs from 'node:fs/promises';
import path from 'node:path';
import { inject, singleton } from 'tsyringe';
import { DAY_MS, whenMissing } from '../base';
import { Home } from '../home';
import { LOG, type Log } from '../log';
import type { Handlers } from '../operations';
import { Sessions } from '../sessions';
import { firstPromptFolder, sessionFolder } from './folders';
import { Unfolder } from './unfolder';
import { Uploads } from './uploads';

/** No card owns the file of a first prompt, so age alone says when it can go. */
const FIRST_PROMPT_KEPT_MS = 30 * DAY_MS;

@singleton()
export class AttachmentFeature {
  constructor(
    @inject(Uploads) private readonly uploads: Uploads,
    @inject(Unfolder) private readonly unfolder: Unfolder,
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Home) private readonly home: Home,
    @inject(LOG) private readonly log: Log,
  ) {}

  readonly handlers = {
    'attachments.begin': ({ session, name, bytes }) => {
      const folder = session ? sessionFolder(this.home, this.sessions.get(session).id) : firstPromptFolder(this.home);
      return this.uploads.begin(folder, name, bytes);
    },

    'attachments.append': ({ upload, offset, base64 }) =>
      this.uploads.append(upload, offset, Buffer.from(base64, 'base64')),
  } satisfies Handlers;

  start(): void {
    const warn = (err: unknown) => this.log.warn({ err }, 'attachments could not be removed');
    this.uploads.start();
    this.unfolder.start();
    this.removeOld().catch(warn);
    this.sessions.onRemoved((id) => {
      fs.rm(sessionFolder(this.home, id), { recursive: true, force: true }).catch(warn);
    });
  }

  private async removeOld(): Promise<void> {
    const folder = firstPromptFolder(this.home);
    for (const name of await fs.readdir(folder).catch(whenMissing([]))) {
      const file = path.join(folder, name);
      if (Date.now() - (await fs.stat(file)).mtimeMs > FIRST_PROMPT_KEPT_MS) await fs.rm(file);
    }
  }
}
