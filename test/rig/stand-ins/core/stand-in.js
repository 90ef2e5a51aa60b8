import { askModel } from './model.js';
import { exit, shell, write } from './system.js';
import { KEYS, listen, paint } from './terminal.js';

/**
 * What the stand-ins share: a prompt box, dialogs and the loop of a turn. A subclass gives `rows`, `interruptKey`,
 * `enter(id)`, `permit(call)`, `actionOf(call)` and whichever of the empty methods its CLI has something for.
 */
export class StandIn {
  cwd = process.cwd();
  /** What is saved of a conversation. */
  conversation = { messages: [] };
  /** The conversation as the screen shows it. */
  shown = [];
  draft = '';
  dialog;
  turn;
  ending;
  isInteractive = false;
  isReady = false;

  turnStarted() {}
  modelCalled() {}
  replied() {}
  toolStarted() {}
  toolEnded() {}
  turnEnded() {}
  /** The prompt box is back on the screen. */
  rested() {}
  compact() {}
  modelChanged() {}
  enterPressedInTurn() {}

  get title() {
    const words = this.conversation.messages[0]?.content.replace(/@\w+(\(.*?\))?/g, '').trim();
    return words ? `About ${words}` : undefined;
  }

  async runHeadless(prompt) {
    await this.runTurn(prompt);
    exit(0, this.shown.join('\n'));
  }

  takeTerminal() {
    this.isInteractive = true;
    listen((inputs) => this.receive(inputs));
  }

  paint() {
    if (this.isInteractive) paint(this.rows());
  }

  show(text) {
    this.shown.push(text);
    this.paint();
  }

  /** Shows a dialog until `answer` makes something of a key, or the turn is interrupted. */
  ask(rows, answer) {
    return new Promise((resolve) => {
      const close = (result) => {
        if (this.dialog !== dialog) return;
        this.dialog = undefined;
        resolve(result);
      };
      const dialog = { rows, press: (key) => answer(key) !== undefined && close(answer(key)) };
      this.dialog = dialog;
      this.turn?.signal.addEventListener('abort', () => close(false));
      this.paint();
    });
  }

  /** A list to choose from with the arrow key and Enter. Resolves with the index, or false after Esc. */
  async choose(rowsAround, choices) {
    for (let at = 0; ; at = (at + 1) % choices.length) {
      const rows = rowsAround(choices.map((choice, index) => `${index === at ? this.mark : ' '} ${choice}`));
      const answer = await this.ask(
        rows,
        (key) => ({ [KEYS.enter]: at, [KEYS.down]: 'next', [KEYS.escape]: false })[key],
      );
      if (answer !== 'next') return answer;
    }
  }

  receive(inputs) {
    for (const { key, paste } of inputs) {
      if (this.dialog) this.dialog.press(key);
      else if (!this.isReady) continue;
      else if (paste !== undefined) this.draft += paste;
      else if (key === this.interruptKey) this.turn?.abort();
      else if (key === KEYS.ctrlU) this.draft = '';
      else if (key === KEYS.enter) this.submit();
      else if (key >= ' ') this.draft += key;
    }
    // A dialog that was just answered gives way to whatever follows from the answer, with no screen in between.
    setImmediate(() => this.paint());
  }

  async submit() {
    // Hooks and the store may have told of a turn's end while it is still winding up.
    if (this.ending) await this.ending;
    if (this.turn) return this.enterPressedInTurn();
    const text = this.draft.trim();
    const [word, argument] = text.split(' ');
    this.draft = '';
    if (!text.startsWith('/')) return text && this.runTurn(text);
    if (word === '/new' || word === '/resume') await this.enter(argument);
    if (word === '/compact') await this.compact();
    if (word === '/model') {
      this.conversation.model = argument;
      await this.modelChanged();
    }
    this.show(`Ran ${text}`);
  }

  async runTurn(prompt) {
    this.turn = new AbortController();
    const { signal } = this.turn;
    const { messages } = this.conversation;
    messages.push({ role: 'user', content: prompt });
    this.show(`  ${prompt}`);
    await this.turnStarted(prompt);

    let end;
    try {
      while (!end) {
        await this.modelCalled();
        const at = this.shown.push('') - 1;
        const onText = (text) => {
          this.shown[at] = text;
          this.paint();
        };
        const { message, call } = await askModel({ model: this.conversation.model, messages, signal, onText });
        messages.push(message);
        await this.replied(message.content, call);
        if (call) messages.push({ role: 'tool', tool_call_id: call.id, content: await this.useTool(call, signal) });
        else end = { outcome: 'done', text: message.content };
      }
    } catch (error) {
      end = signal.aborted ? { outcome: 'interrupted' } : { outcome: 'failed', text: error.message };
    }
    await (this.ending = this.endTurn(end));
  }

  async endTurn(end) {
    await this.turnEnded(end);
    this.turn = this.ending = undefined;
    this.paint();
    if (this.isInteractive) this.rested(end);
  }

  async useTool(call, signal) {
    await this.toolStarted(call);
    if (!(await this.permit(call))) this.turn.abort();
    signal.throwIfAborted();
    this.paint();
    const { command, file } = this.actionOf(call);
    if (file) write(file, 'Written by the scripted model.\n');
    const output = command ? (await shell(command, { signal, env: this.childVariables })).stdout : '';
    signal.throwIfAborted();
    await this.toolEnded(call, output);
    return output || 'Done.';
  }
}
