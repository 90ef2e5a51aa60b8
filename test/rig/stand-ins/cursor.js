#!/usr/bin/env node
import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { StandIn } from './core/stand-in.js';
import { exit, isAtLeast, readFlags, readJson, shell, write, writeJson } from './core/system.js';
import { KEYS } from './core/terminal.js';

const { HOME, XDG_CONFIG_HOME, CURSOR_CONFIG_DIR, CURSOR_DATA_DIR, STAND_IN_VERSION: version } = process.env;
const configRoot = CURSOR_CONFIG_DIR ?? (XDG_CONFIG_HOME ? `${XDG_CONFIG_HOME}/cursor` : `${HOME}/.cursor`);
const slug = process
  .cwd()
  .split(/[^A-Za-z0-9]+/)
  .filter(Boolean)
  .join('-');
const projectData = `${CURSOR_DATA_DIR ?? `${HOME}/.cursor`}/projects/${slug}`;
const chats = `${configRoot}/chats/${createHash('md5').update(process.cwd()).digest('hex')}`;
const GATED = ['beforeSubmitPrompt', 'stop', 'afterAgentResponse'];

const { flags, words } = readFlags({
  valued: ['model', 'resume', 'mode', 'plugin-dir', 'sandbox', 'workspace', 'add-dir'],
  bare: ['version/v', 'print/p', 'force/f', 'yolo', 'trust', 'auto-review'],
});

class Cursor extends StandIn {
  interruptKey = KEYS.ctrlC;

  async start() {
    if (flags.model) this.saveDefaultModel(flags.model);
    if (!flags.print) {
      this.takeTerminal();
      if (!flags.trust && !fs.existsSync(`${projectData}/.workspace-trusted`)) await this.askForTrust();
    }
    await this.enter(flags.resume);
    if (flags.model) this.conversation.model = flags.model;
    if (flags.print) return this.runHeadless(words.join(' '));
    this.isReady = true;
    this.paint();
    if (words.length > 0) await this.runTurn(words.join(' '));
  }

  saveDefaultModel(model) {
    writeJson(`${configRoot}/cli-config.json`, { ...readJson(`${configRoot}/cli-config.json`), model });
  }

  async askForTrust() {
    const rows = [
      'Workspace Trust Required',
      'Do you trust the contents of this directory?',
      '▶ [a] Trust this workspace',
      '  [q] Quit',
    ];
    const framed = ['╭──────', ...rows.map((row) => `│ ${row.padEnd(50)} │`), '╰──────'];
    if (!(await this.ask(framed, (key) => ({ a: true, q: false })[key]))) process.exit(0);
    writeJson(`${projectData}/.workspace-trusted`, { trustedAt: new Date(), workspacePath: this.cwd });
  }

  async enter(id) {
    this.id = id ?? randomUUID();
    const model = readJson(`${configRoot}/cli-config.json`)?.model ?? 'default';
    // The real file is SQLite with encrypted blobs, so nobody else can read it either.
    this.conversation = readJson(`${chats}/${this.id}/store.db`) ?? { model, messages: [], transcript: [] };
    if (!id) await this.hook('sessionStart');
  }

  rows() {
    if (this.dialog) return [...this.shown, '', ...this.dialog.rows];
    if (!this.isReady) return [];
    const placeholder = this.conversation.messages.length > 0 ? 'Add a follow-up' : 'Plan, search, build anything';
    const box = `  → ${this.draft || placeholder}`;
    const footer = `  ${this.conversation.model === 'default' ? 'Auto' : this.conversation.model} · 4.4%`;
    const middle = this.turn ? ['  ⬡ Thinking  45 tokens', `${box.padEnd(80)} ctrl+c to stop`] : [box];
    return ['  Cursor Agent', ...this.shown, '', ...middle, '', footer];
  }

  async hook(event, fields) {
    const entriesIn = (file, cwd) => (readJson(file)?.hooks[event] ?? []).map((entry) => ({ ...entry, cwd }));
    const entries = [HOME, this.cwd].flatMap((root) => entriesIn(`${root}/.cursor/hooks.json`, root));
    const plugin = flags['plugin-dir'];
    if (plugin && isAtLeast(version, '2026.08.11') && (entries.length > 0 || !GATED.includes(event)))
      entries.push(...entriesIn(path.join(plugin, readJson(`${plugin}/.cursor-plugin/plugin.json`).hooks), plugin));

    const ids = { conversation_id: this.id, session_id: this.id, generation_id: randomUUID() };
    const common = { model: this.conversation.model, cursor_version: version, workspace_roots: [this.cwd] };
    const input = JSON.stringify({ ...ids, ...common, hook_event_name: event, transcript_path: null, ...fields });
    for (const { command, cwd } of entries) {
      const env = { CURSOR_PROJECT_DIR: this.cwd, CURSOR_VERSION: version };
      const { status, stdout } = await shell(command, { input, cwd, env });
      // Stricter than the real CLI need be: any answer but the neutral one ends the program.
      const neutral = event === 'beforeSubmitPrompt' ? '{"continue":true}' : '{}';
      if (status !== 0 || stdout.trim() !== neutral) exit(1, `The ${event} hook answered ${status}: ${stdout}`);
    }
  }

  /** Assumed: each rewrite drops the ends of earlier turns, so that no offset into the file holds. */
  record(line) {
    const { id, cwd, conversation } = this;
    conversation.transcript = [...conversation.transcript.filter(({ type }) => !type), line];
    const lines = conversation.transcript.map((each) => `${JSON.stringify(each)}\n`);
    const title = (line.type && this.title) || readJson(`${chats}/${id}/meta.json`)?.title || 'New Agent';
    writeJson(`${chats}/${id}/meta.json`, { schemaVersion: 1, cwd, hasConversation: true, title });
    writeJson(`${chats}/${id}/store.db`, conversation);
    write(`${projectData}/agent-transcripts/${id}/${id}.jsonl`, lines.join(''));
  }

  async turnStarted(prompt) {
    await this.hook('beforeSubmitPrompt', { prompt, attachments: [] });
    const text = `<timestamp>${new Date()}</timestamp>\n<user_query>\n${prompt}\n</user_query>`;
    this.record({ role: 'user', message: { content: [{ type: 'text', text }] } });
  }

  replied(text, call) {
    const uses = call ? [{ type: 'tool_use', name: call.name, input: call.input }] : [];
    this.record({ role: 'assistant', message: { content: [{ type: 'text', text }, ...uses] } });
  }

  toolStarted({ id, name, input }) {
    return this.hook('preToolUse', { tool_name: name, tool_input: input, tool_use_id: id, cwd: this.cwd });
  }

  /** Whatever was typed or pasted before it, Enter approves. */
  permit({ name, input }) {
    if (flags.force || flags.yolo || flags.print) return true;
    const rows =
      name === 'Shell'
        ? [
            'Run this command?',
            `Not in allowlist: ${input.command}`,
            '→ Run (once) (y)',
            '  Add Shell(touch) to allowlist? (tab)',
            '  Skip (esc or n)',
          ]
        : ['Write to this file?', input.file_path, '→ Proceed (y)', '  Reject & propose changes (esc or n)'];
    return this.ask(rows, (key) => ({ y: true, [KEYS.enter]: true, n: false, [KEYS.escape]: false })[key]);
  }

  actionOf({ input }) {
    return { command: input.command, file: input.file_path };
  }

  toolEnded({ id, name, input }, output) {
    return this.hook('postToolUse', { tool_name: name, tool_input: input, tool_use_id: id, tool_output: output });
  }

  async turnEnded({ outcome }) {
    this.record({ type: 'turn_ended', status: { done: 'success', failed: 'error', interrupted: 'aborted' }[outcome] });
    const status = { done: 'completed', failed: 'error', interrupted: 'aborted' }[outcome];
    const tokens = { input_tokens: 41_200, output_tokens: 380, cache_read_tokens: 36_000, cache_write_tokens: 0 };
    await this.hook('stop', {
      status,
      loop_count: 0,
      user_email: 'user@example.com',
      ...(outcome === 'done' && tokens),
    });
  }

  /** The first Enter steers with the draft, and a second one interrupts. */
  enterPressedInTurn() {
    if (!this.draft) this.turn.abort();
    this.draft = '';
  }

  modelChanged() {
    if (this.conversation.messages.length > 0) writeJson(`${chats}/${this.id}/store.db`, this.conversation);
  }

  compact() {
    return this.hook('preCompact', { trigger: 'manual', context_usage_percent: 4.4 });
  }
}

if (flags.version) exit(0, `${version}-eacade1`);
if (words[0] === 'create-chat') exit(0, randomUUID());
if (words[0] === 'logout') exit(0, 'Logged out.');
await new Cursor().start();
