#!/usr/bin/env node
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { StandIn } from './core/stand-in.js';
import { appendJson, exit, isAtLeast, readFlags, readJson, shell, write, writeJson } from './core/system.js';
import { KEYS, reportStatus } from './core/terminal.js';

const { HOME, PWD, AGY_CLI_OSC7501, AGY_CLI_OSC7501_MESSAGES, STAND_IN_VERSION: version } = process.env;
const root = `${HOME}/.gemini`;
const cli = `${root}/antigravity-cli`;
const SETTING_KEYS = ['statusLine', 'title', 'permissions', 'trustedWorkspaces', 'showFeedbackSurvey'];
const RULE = '─'.repeat(60);

const valued = ['model', 'effort', 'mode', 'conversation', 'log-file', 'add-dir', 'agent', 'print/p'];
if (isAtLeast(version, '1.5.2')) valued.push('settings');
const { flags, words } = readFlags({ valued, bare: ['version', 'help', 'dangerously-skip-permissions', 'sandbox'] });

class Antigravity extends StandIn {
  interruptKey = KEYS.escape;
  mark = '>';
  id = '';
  settings = { ...readJson(`${cli}/settings.json`), ...(flags.settings && readJson(flags.settings)) };

  get childVariables() {
    return { ANTIGRAVITY_CONVERSATION_ID: this.id };
  }

  async start() {
    const unknown = Object.keys(this.settings).find((key) => !SETTING_KEYS.includes(key));
    if (unknown) exit(1, `unknown setting ${unknown}`);
    this.conversation.model = flags.model ?? 'gemini-flash';
    if (flags.print) return this.runHeadless(flags.print);
    this.takeTerminal();
    this.report('blocked', 'auth', 'Sign in required');
    if (!this.settings.trustedWorkspaces?.includes(PWD)) await this.askForTrust();
    await this.enter(flags.conversation);
    this.isReady = true;
    this.paint();
    this.report('idle');
  }

  async askForTrust() {
    this.report('blocked', 'permission', 'Trust this folder?');
    const around = (rows) => ['Do you trust the contents of this project?', ...rows];
    if ((await this.choose(around, ['Yes, I trust this folder', 'No, exit'])) !== 0) process.exit(0);
    const saved = readJson(`${cli}/settings.json`);
    writeJson(`${cli}/settings.json`, { ...saved, trustedWorkspaces: [...(saved?.trustedWorkspaces ?? []), PWD] });
  }

  /** The model is not restored, and an unknown id begins a new conversation. */
  async enter(id) {
    const messages = readJson(`${cli}/conversations/${id}.db`);
    this.id = messages ? id : '';
    this.conversation.messages = messages ?? [];
    await this.runTitleCommand('idle');
  }

  report(state, kind, text) {
    if (!this.isInteractive || AGY_CLI_OSC7501 !== 'on' || !isAtLeast(version, '1.4.0')) return;
    const msg = text && AGY_CLI_OSC7501_MESSAGES !== 'brief' && Buffer.from(text.slice(0, 200)).toString('base64');
    reportStatus({ state, kind, app: 'antigravity', msg });
  }

  /** Assumed: the prompt box is a `>` between two rules. */
  rows() {
    const footer = this.turn ? 'esc to cancel' : '? for shortcuts';
    if (this.dialog) return [...this.shown, '', ...this.dialog.rows, ...(this.isReady ? [footer] : [])];
    if (!this.isReady) return [];
    const spinner = this.turn ? ['⣾ Generating...'] : [];
    return [...this.shown, ...spinner, RULE, `> ${this.draft}`, RULE, `${footer.padEnd(40)}${this.conversation.model}`];
  }

  async runTitleCommand(agent_state) {
    if (!this.settings.title || !this.isInteractive) return;
    const model = { id: this.conversation.model, effort: flags.effort };
    const input = JSON.stringify({
      conversation_id: this.id,
      conversation_title: this.title,
      agent_state,
      model,
      context_window: { context_window_size: 1048576, used_percentage: 5 },
    });
    const { status } = await shell(this.settings.title.command, { input });
    if (status !== 0) this.show('The title command failed.');
  }

  /** Stricter than the real CLI need be: any answer but the neutral one ends the program. */
  async hook(event, fields) {
    const input = JSON.stringify({ conversationId: this.id, workspacePaths: [this.cwd], ...fields });
    for (const cwd of [`${root}/config`, `${this.cwd}/.agents`]) {
      for (const { command } of Object.values(readJson(`${cwd}/hooks.json`) ?? {}).flatMap(
        (each) => each[event] ?? [],
      )) {
        const { status, stdout } = await shell(command, { input, cwd, env: this.childVariables });
        if (status !== 0 || stdout.trim() !== '{}') exit(1, `The ${event} hook answered ${status}: ${stdout}`);
      }
    }
  }

  record(step) {
    writeJson(`${cli}/conversations/${this.id}.db`, this.conversation.messages);
    const line = { step_index: this.conversation.messages.length, created_at: new Date(), status: 'DONE', ...step };
    appendJson(`${cli}/brain/${this.id}/.system_generated/logs/transcript_full.jsonl`, line);
  }

  async create() {
    this.id = randomUUID();
    const { default: Sqlite } = await import('better-sqlite3');
    fs.mkdirSync(cli, { recursive: true });
    const database = new Sqlite(`${cli}/conversation_summaries.db`);
    database.exec('CREATE TABLE IF NOT EXISTS conversation_summaries (conversation_id, title, parent_conversation_id)');
    database.prepare("INSERT INTO conversation_summaries VALUES (?, ?, '')").run(this.id, this.title ?? '');
    database.close();
    if (flags['log-file']) write(flags['log-file'], `I0101 server.go:1] Created conversation ${this.id}\n`, 'a');
  }

  async turnStarted(prompt) {
    this.report('working');
    if (!this.id) await this.create();
    this.record({ type: 'USER_INPUT', source: 'USER_EXPLICIT', content: `<USER_REQUEST>\n${prompt}\n</USER_REQUEST>` });
    await this.runTitleCommand('working');
  }

  modelCalled() {
    return this.hook('PreInvocation');
  }

  /** Assumed: a call has the shape that hooks are given, and is written before it runs. */
  replied(content, call) {
    this.record({ type: 'PLANNER_RESPONSE', content, tool_calls: call && [{ name: call.name, args: call.input }] });
  }

  async permit({ name, input }) {
    let answer = 0;
    if (name === 'ask_question') {
      this.report('blocked', 'question', input.Question);
      answer = await this.choose(
        (rows) => [`Question 1/1: ${input.Question}`, ...rows, '↑/↓ Navigate'],
        ['1. Red', '2. Blue'],
      );
    } else if (!flags['dangerously-skip-permissions'] && this.isInteractive) {
      const [action, subject, question] = input.CommandLine
        ? ['RunCommand', input.CommandLine, 'Run this command?']
        : ['WriteToFile', input.TargetFile, 'Allow creation of this file?'];
      this.report('blocked', 'permission', `Approve ${action}: ${subject}`);
      answer = await this.choose((rows) => [subject, question, ...rows], ['1. Yes', '2. No']);
    }
    const goesOn = name === 'ask_question' ? answer !== false : answer === 0;
    if (goesOn) this.report('working');
    return goesOn;
  }

  actionOf({ input }) {
    return { command: input.CommandLine, file: input.TargetFile };
  }

  toolEnded(call, content) {
    this.record({ type: 'GENERIC', content });
  }

  /** Assumed: Esc fires no hook, and is followed by `idle`. */
  async turnEnded({ outcome, text }) {
    if (outcome === 'interrupted') return this.shown.push('⎿ Interrupted · What should Antigravity CLI do instead?');
    const error = outcome === 'failed' ? text : '';
    if (error) this.record({ type: 'ERROR_MESSAGE', content: error });
    await this.hook('Stop', {
      executionNum: 0,
      fullyIdle: true,
      error,
      terminationReason: error ? 'ERROR' : 'NO_TOOL_CALL',
    });
  }

  rested({ outcome, text }) {
    this.report({ done: 'done', failed: 'error', interrupted: 'idle' }[outcome], undefined, text);
  }

  modelChanged() {
    return this.runTitleCommand('idle');
  }
}

if (flags.version) exit(0, version);
if (flags.help) exit(0, valued.map((flag) => `  --${flag.split('/')[0]}`).join('\n'));
if (words.length > 0) exit(2, 'unexpected argument');
if (flags.effort && /-(low|medium|high)$/.test(flags.model ?? '')) exit(1, 'this model has no such effort');
await new Antigravity().start();
