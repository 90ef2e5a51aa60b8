import { randomUUID } from 'node:crypto';
import path from 'node:path';
import type { Typing, Verdict } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { promptTexts } from '../agent-text';
import { pollFor, withoutSpace, writePrivateFile } from '../base';
import { ECHO_TIMEOUT_MS, HANDS_OFF_MS, Keyboard } from '../control';
import { Home } from '../home';
import { KeeperLink } from '../keeper';
import { Kernel } from '../kernel';
import { hasProcess, obstacleTo, Sessions } from '../sessions';
import type { Echo, QueuedPrompt, Sent, SessionRecord } from '../sessions';
import { Settings } from '../settings';
import { promptBoxIn } from '../state';
import { pasteBytes } from '../terminals';
import { asPlainPrompt, fitsPromptBox } from './prompt-text';

const ENTER = '\r';
/** How much of a prompt is looked for in the terminal. A CLI may shorten the rest. */
const ECHO_LENGTH = 40;

/** What a returning host can tell a typed prompt by. */
export type Traces = Pick<Sent, 'echo' | 'mark'>;

type Progress = 'withheld' | 'pasted' | 'entered';

const showsDraft = (verdict: Verdict | null) => Boolean(promptBoxIn(verdict)?.draft);

/** Types into a terminal only on a fresh look, with the person's own keys held back for that instant. */
@singleton()
export class Typist {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(KeeperLink) private readonly keeper: KeeperLink,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Home) private readonly home: Home,
    @inject(Keyboard) private readonly keyboard: Keyboard,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  /** `commit` runs just before the first byte and can still call it off. Resolves with how far it got. */
  type(record: SessionRecord, prompt: QueuedPrompt, commit: (traces: Traces) => boolean): Promise<Progress> {
    return this.keyboard.withKeysHeld(record, async () => {
      const { verdict, bracketedPaste, typedAt } = await this.keyboard.look(record);
      if (Date.now() - typedAt < HANDS_OFF_MS || obstacleTo(this.sessions.get(record.id).tracker, verdict))
        return 'withheld';
      const text = this.textToType(record, prompt, bracketedPaste);
      const paste = pasteBytes(text, { bracketed: bracketedPaste });
      const mark = randomUUID();
      if (!commit({ mark, echo: await this.echoToExpect(record, text) })) return 'withheld';

      // A command opens a list of completions, which must be up before Enter picks from it.
      const enterAfterEcho = prompt.isCommand || this.typingOf(record).enterAfterEcho;
      await this.keyboard.write(record, enterAfterEcho ? paste : paste + ENTER, mark);
      const echoed = () => this.showsDraft(record);
      if (!enterAfterEcho) return 'entered';
      if (!(await pollFor(echoed, { timeoutMs: ECHO_TIMEOUT_MS }))) return 'pasted';
      await this.keyboard.write(record, ENTER);
      return 'entered';
    });
  }

  /** Whether it is certain that a host died between storing a prompt as sent and typing it. */
  async neverTyped(record: SessionRecord, { mark, terminal }: Sent): Promise<boolean> {
    if (mark === undefined || !hasProcess(record) || record.run.terminal !== terminal) return false;
    const { mark: last = mark } = await this.keyboard.look(record);
    return last !== mark;
  }

  /** Presses Enter if the text still stands in the prompt box and nobody has touched it. Never the paste again. */
  async pressEnterAgain(record: SessionRecord, sentAt: number): Promise<void> {
    if (this.typingOf(record).repeatEnter === false) return;
    await this.keyboard.withKeysHeld(record, async () => {
      const { verdict, typedAt } = await this.keyboard.look(record);
      const isReady = this.sessions.get(record.id).tracker.conclusion.state === 'ready';
      if (isReady && showsDraft(verdict) && typedAt < sentAt) await this.keyboard.write(record, ENTER);
    });
  }

  async showsDraft(record: SessionRecord): Promise<boolean> {
    return showsDraft((await this.keyboard.look(record)).verdict);
  }

  /** Whether there is a draft that nobody is typing at. */
  async showsRestingDraft(record: SessionRecord): Promise<boolean> {
    const { verdict, typedAt } = await this.keyboard.look(record);
    return showsDraft(verdict) && Date.now() - typedAt >= HANDS_OFF_MS;
  }

  /** Whether the prompt now stands in the terminal, above a prompt box that is empty again. */
  async sawTaken(record: SessionRecord, { words, before }: Echo): Promise<boolean> {
    if ((await this.occurrences(record, words)) <= before) return false;
    const { verdict } = await this.keyboard.look(record);
    return !obstacleTo(this.sessions.get(record.id).tracker, verdict);
  }

  /** Only where the screen is the one witness. A CLI that reports its turns is taken at its word. */
  private async echoToExpect(record: SessionRecord, text: string): Promise<Echo | undefined> {
    const { run, tracker } = record;
    if (this.kernel.plugins.get(run.provider)?.rungs.activity || tracker.activity || tracker.status) return undefined;
    const words = withoutSpace(text).slice(0, ECHO_LENGTH);
    return { words, before: await this.occurrences(record, words) };
  }

  private async occurrences({ run }: SessionRecord, words: string): Promise<number> {
    const { text } = await this.keeper.request('text', { terminal: run.terminal, history: true });
    return withoutSpace(text).split(words).length - 1;
  }

  private textToType(record: SessionRecord, { id, text, isCommand }: QueuedPrompt, bracketedPaste: boolean): string {
    if (isCommand) return text;
    // Without bracketed paste, each line would be a prompt of its own.
    const limits = bracketedPaste ? this.typingOf(record) : { ...this.typingOf(record), maxLines: 1 };
    const plain = asPlainPrompt(text);
    if (fitsPromptBox(plain, limits)) return plain;
    const file = path.join(this.home.session(record.id), 'prompts', `${id}.md`);
    writePrivateFile(file, text);
    return promptTexts[this.settings.get('agents.language')].pointer(file);
  }

  private typingOf({ run }: SessionRecord): Typing {
    return this.kernel.plugins.get(run.provider)?.rungs.readiness?.typing ?? {};
  }
}
