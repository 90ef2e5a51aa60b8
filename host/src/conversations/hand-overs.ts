import fs from 'node:fs/promises';
import path from 'node:path';
import { inject, singleton } from 'tsyringe';
import { handOverTexts, type HandOverTexts } from '../agent-text';
import { fenceFor, oneLine, shortId } from '../base';
import { Git } from '../git';
import type { ToldTurn } from '../history';
import { Home } from '../home';
import { Settings } from '../settings';
import { turnText } from './turn-text';

const MAX_STATUS_LINES = 200;

export interface HandOver {
  /** The id for the new session, whose folder holds the file. */
  session: string;
  prompt: string;
}

interface Order {
  /** The name of the provider that held the conversation. */
  from: string;
  title: string;
  turns: ToldTurn[];
  cwd: string;
  prompt: string | undefined;
}

function block(text: string): string {
  const fence = fenceFor(text, 4);
  return `${fence}\n${text}\n${fence}`;
}

/** Writes what another agent needs to take a conversation over. The file lasts as long as its card. */
@singleton()
export class HandOvers {
  constructor(
    @inject(Git) private readonly git: Git,
    @inject(Home) private readonly home: Home,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  async write({ from, title, turns, cwd, prompt }: Order): Promise<HandOver> {
    const texts = handOverTexts[this.settings.get('agents.language')];
    const text = [
      texts.frame,
      `## ${texts.conversation(from)}`,
      block(turns.map(turnText).join('\n\n') || texts.noTurn),
      `## ${texts.checkout}`,
      block(await this.stateOf(cwd, texts)),
    ].join('\n\n');
    const session = shortId();
    const file = path.join(this.home.session(session), 'hand-over.md');
    await fs.mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
    await fs.writeFile(file, `${text}\n`, { mode: 0o600 });

    const request = prompt ?? texts.request(oneLine(title));
    return { session, prompt: `${request}\n\n${texts.pointer(from, file)}` };
  }

  discard({ session }: HandOver): Promise<void> {
    return fs.rm(this.home.session(session), { recursive: true, force: true });
  }

  private async stateOf(cwd: string, texts: HandOverTexts): Promise<string> {
    const status = await this.git.ask(cwd, 'status', '--short', '--branch').catch(() => undefined);
    if (status === undefined) return `${texts.folder(cwd)}\n${texts.noRepository}`;
    const lines = status.split('\n');
    const rest = lines.length > MAX_STATUS_LINES ? [texts.more(lines.length - MAX_STATUS_LINES)] : [];
    const commits = (await this.git.ask(cwd, 'log', '-5', '--format=%h %s')) ?? texts.noCommit;
    return [
      texts.folder(cwd),
      '',
      texts.status,
      ...lines.slice(0, MAX_STATUS_LINES),
      ...rest,
      '',
      texts.commits,
      commits,
    ].join('\n');
  }
}
