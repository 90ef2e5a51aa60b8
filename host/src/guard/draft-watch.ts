import { setTimeout as delay } from 'node:timers/promises';
import { PASTE_END, PASTE_START, pollFor, withoutSpace } from '../base';
import type { Look } from '../control';
import type { Piece } from './key-reader';

/** The longest wait for a key to show. One that changes nothing holds up an Enter for what is left of this. */
const ECHO_MS = 1500;
/** Of several keys, the first can show a moment before the last. */
const SETTLE_MS = 100;
/** More than the name of any command. */
const REMEMBERED_LENGTH = 200;
/** So much of the end of typed text is looked for. A prompt box may scroll the rest away. */
const SOUGHT_LENGTH = 20;

/** A path has a second slash. A bare slash runs whichever command its menu offers first. */
const commandIn = (draft: string) => /^\s*(\/[^\s/]*)(\s|$)/.exec(draft)?.[1];

const draftOn = ({ verdict }: Look) => (verdict && 'draft' in verdict ? verdict.draft : undefined);

/** Where the plugin cannot read the draft, the cursor's row stands for it, less the prompt's own marks. */
const lineOn = (look: Look) => draftOn(look) ?? look.screen.cursorLine.replace(/^[^\p{L}\p{N}/]*/u, '');

const fingerprintOf = (look: Look) => JSON.stringify([lineOn(look), look.screen.cursor]);

/** Tells which slash command an Enter would run, from a screen that has caught up with the keys before it. */
export class DraftWatch {
  /** The start of what was typed or pasted since the last other key. */
  private entered = '';
  /** The end of what was typed since the last other key or paste. */
  private typed = '';
  /** The screen before the latest input, until an Enter has followed that. */
  private before: { fingerprint: string; at: number } | undefined;

  constructor(private readonly look: () => Promise<Look>) {}

  /** To be awaited before the pieces are written. */
  async expect(pieces: readonly Piece[]): Promise<void> {
    const edits = pieces.filter(({ kind }) => kind !== 'inert');
    if (edits.length === 0) return;
    for (const { kind, data } of edits) {
      const text = data.replace(PASTE_START, '').replace(PASTE_END, '');
      this.entered = kind === 'key' ? '' : (this.entered + text).slice(0, REMEMBERED_LENGTH);
      this.typed = kind === 'text' ? withoutSpace(this.typed + text).slice(-SOUGHT_LENGTH) : '';
    }
    const look = await this.look();
    const isBlank = edits.every(({ kind, data }) => kind === 'text' && !data.trim());
    // Blanks need not show, and a dialog's keys are no draft.
    if (look.verdict?.state === 'waiting') this.forget();
    else if (!isBlank) this.before = { fingerprint: fingerprintOf(look), at: performance.now() };
  }

  async command(): Promise<string | undefined> {
    const hasShown = await this.catchUp();
    const look = await this.look();
    if (look.verdict?.state === 'waiting') return undefined;
    const isScreenEnough = hasShown && draftOn(look) !== undefined;
    return commandIn(lineOn(look)) ?? (isScreenEnough ? undefined : commandIn(this.entered));
  }

  /** An Enter has gone through, so a new draft begins. */
  forget(): void {
    this.entered = this.typed = '';
    this.before = undefined;
  }

  private async catchUp(): Promise<boolean> {
    if (!this.before) return true;
    const { fingerprint, at } = this.before;
    const leftOf = (ms: number) => Math.max(0, at + ms - performance.now());
    const shows = async () => {
      const look = await this.look();
      return fingerprintOf(look) !== fingerprint && withoutSpace(lineOn(look)).includes(this.typed);
    };
    await delay(leftOf(SETTLE_MS));
    return pollFor(shows, { timeoutMs: leftOf(ECHO_MS) });
  }
}
