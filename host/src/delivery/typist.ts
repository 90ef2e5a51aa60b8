import path from 'node:path';
import { screenOf, type Typing, type Verdict } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { pollFor, writePrivateFile } from '../base';
import { Home } from '../home';
import { KeeperLink } from '../keeper';
import { Kernel } from '../kernel';
import { obstacleTo, Sessions, type Echo, type QueuedPrompt, type SessionRecord } from '../sessions';
import { promptBoxIn } from '../state';
import { pasteBytes } from '../terminals';
import { asPlainPrompt, fitsPromptBox, pointerTo } from './prompt-text';

/** A person's key may not show on the screen yet for this long, and they may well be about to press another. */
const HANDS_OFF_MS = 700;
/** How long a paste may take to show. A person's keys are held meanwhile, so this is also their worst delay. */
const ECHO_TIMEOUT_MS = 3000;
const ENTER = '\r';
/** How much of a prompt is looked for in the terminal. A CLI may shorten the rest. */
const ECHO_LENGTH = 40;

/** Wrapping and indenting change nothing else. */
const withoutSpace = (text: string) => text.replace(/\s/g, '');

const showsDraft = (verdict: Verdict | null) => Boolean(promptBoxIn(verdict)?.draft);

/** Types into a terminal only on a fresh look, with the person's own keys held back for that instant. */
@singleton()
export class Typist {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(KeeperLink) private readonly keeper: KeeperLink,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Home) private readonly home: Home,
  ) {}

  /** `commit` runs just before the first byte and can still call it off. Resolves with whether anything was typed. */
  type(record: SessionRecord, prompt: QueuedPrompt, commit: (echo: Echo | undefined) => boolean): Promise<boolean> {
    return this.withKeysHeld(record, async () => {
      const { verdict, bracketedPaste, typedAt } = await this.look(record);
      if (Date.now() - typedAt < HANDS_OFF_MS || obstacleTo(this.sessions.get(record.id).tracker, verdict))
        return false;
      const text = this.textToType(record, prompt, bracketedPaste);
      const paste = pasteBytes(text, { bracketed: bracketedPaste });
      if (!commit(await this.echoToExpect(record, text))) return false;

      const { enterAfterEcho } = this.typingOf(record);
      await this.write(record, enterAfterEcho ? paste : paste + ENTER);
      const echoed = async () => showsDraft((await this.look(record)).verdict);
      if (enterAfterEcho && (await pollFor(echoed, { timeoutMs: ECHO_TIMEOUT_MS }))) await this.write(record, ENTER);
      return true;
    });
  }

  /** Presses Enter if the text still stands in the prompt box and nobody has touched it. Never the paste again. */
  async pressEnterAgain(record: SessionRecord, sentAt: number): Promise<void> {
    if (this.typingOf(record).repeatEnter === false) return;
    await this.withKeysHeld(record, async () => {
      const { verdict, typedAt } = await this.look(record);
      const isReady = this.sessions.get(record.id).tracker.conclusion.state === 'ready';
      if (isReady && showsDraft(verdict) && typedAt < sentAt) await this.write(record, ENTER);
    });
  }

  /** Whether the prompt now stands in the terminal, above a prompt box that is empty again. */
  async sawTaken(record: SessionRecord, { words, before }: Echo): Promise<boolean> {
    if ((await this.occurrences(record, words)) <= before) return false;
    const { verdict } = await this.look(record);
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

  private textToType(record: SessionRecord, { id, text }: QueuedPrompt, bracketedPaste: boolean): string {
    // Without bracketed paste, each line would be a prompt of its own.
    const limits = bracketedPaste ? this.typingOf(record) : { ...this.typingOf(record), maxLines: 1 };
    const plain = asPlainPrompt(text);
    if (fitsPromptBox(plain, limits)) return plain;
    const file = path.join(this.home.session(record.id), 'prompts', `${id}.md`);
    writePrivateFile(file, text);
    return pointerTo(file);
  }

  private typingOf({ run }: SessionRecord): Typing {
    return this.kernel.plugins.get(run.provider)?.rungs.readiness?.typing ?? {};
  }

  private async look({ run }: SessionRecord) {
    const { frame, ...rest } = await this.keeper.request('look', { terminal: run.terminal });
    return { ...rest, verdict: this.kernel.hooks.readiness.read.get(run.provider)?.call(screenOf(frame)) ?? null };
  }

  private write({ run }: SessionRecord, data: string): Promise<null> {
    return this.keeper.request('write', { terminal: run.terminal, data, own: true });
  }

  private async withKeysHeld<Result>(
    { run: { terminal } }: SessionRecord,
    act: () => Promise<Result>,
  ): Promise<Result> {
    await this.keeper.request('hold', { terminal, forMs: 2 * ECHO_TIMEOUT_MS });
    try {
      return await act();
    } finally {
      this.keeper.notify('hold', { terminal, forMs: 0 });
    }
  }
}
