#!/usr/bin/env node
import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { StandIn } from './core/stand-in.js';
import { appendJson, exit, isAtLeast, list, readFlags, readJson, shell, write, writeJson } from './core/system.js';
import { KEYS, reportStatus } from './core/terminal.js';

const { HOME, KIRO_HOME = `${HOME}/.kiro`, KIRO_AGENT_CONFIG_DIR, STAND_IN_VERSION: version } = process.env;
const START_UP_MS = 200;
const hash = createHash('sha256').update(process.cwd()).digest('hex').slice(0, 16);

const { flags, words } = readFlags({
  valued: ['agent-engine', 'model', 'effort', 'resume-id', 'agent', 'trust-tools'],
  bare: ['version', 'v2', 'v3', 'trust-all-tools/a', 'trust-workspace', 'no-interactive'],
  mayRepeat: false,
});

/** What the two engines share: the screen and the status reports. */
class Kiro extends StandIn {
  interruptKey = KEYS.escape;
  mark = '❯';

  get childVariables() {
    return { KIRO_SESSION_ID: this.id };
  }

  async start() {
    const isHeadless = flags['no-interactive'];
    if (!isHeadless) {
      this.takeTerminal();
      process.stdout.write('\x1b]11;?\x07\x1b[?u\x1b[6n');
      await this.askAtStart();
    }
    await this.enter(flags['resume-id']);
    if (flags.model) this.conversation.model = flags.model;
    if (isHeadless) return this.runHeadless(words[1]);
    this.paint();
    await delay(START_UP_MS);
    this.isReady = true;
    this.paint();
    this.report('idle');
  }

  async askAtStart() {
    if (!flags['trust-all-tools']) return;
    const choices = ['No, exit', 'Yes, I accept', "Yes, and don't ask again"];
    if (!(await this.choose((rows) => ['Kiro is running in trust all tools mode', ...rows], choices))) process.exit(0);
  }

  report(state, kind) {
    const isOn = this.isInteractive && isAtLeast(version, '2.32.0') && !process.env.KIRO_NO_PROGRAM_STATUS;
    if (isOn) reportStatus({ state, kind, app: 'kiro-cli' });
  }

  /** Assumed: the prompt box is the row under the status row. */
  rows() {
    if (this.dialog) return [...this.shown, '', ...this.dialog.rows];
    const idle = this.draft || 'ask a question or describe a task ↵';
    return [
      ...this.shown,
      ...(this.isReady ? [] : ['Initializing...']),
      '─'.repeat(60),
      `${flags.agent ?? 'kiro_default'} · ${this.conversation.model} · ◔ 3%`,
      ` ${this.turn ? 'Kiro is working · Type to steer · Ctrl+S to queue' : idle}`,
    ];
  }

  /** An Enter that comes with a paste is lost. */
  receive(inputs) {
    super.receive(inputs.some(({ paste }) => paste) ? inputs.filter(({ key }) => key !== KEYS.enter) : inputs);
  }

  restore(file, id) {
    if (id && !fs.existsSync(file)) exit(1, `error: no conversation ${id}`);
    this.conversation = readJson(file) ?? { model: 'auto', messages: [] };
  }

  /** What a hook prints would go to the model, and a failure would change the turn, so either ends the program. */
  async runHooks(commands, event, fields) {
    const input = JSON.stringify({ hook_event_name: event, cwd: this.cwd, session_id: this.id, ...fields });
    for (const command of commands) {
      const { status, stdout } = await shell(command, { input, env: this.childVariables });
      if (status !== 0 || stdout) exit(1, `The ${event} hook answered ${status}: ${stdout}`);
    }
  }

  /** No report follows the answer. */
  async permit({ name }) {
    if (flags['trust-all-tools']) return true;
    this.report('blocked', 'permission');
    return (await this.choose((rows) => [`${name} requires approval`, ...rows, 'esc to close'], this.approvals)) === 0;
  }

  actionOf({ input }) {
    return { command: input.command, file: input.path };
  }

  turnEnded({ outcome }) {
    const endings = {
      done: '▸ Credits: 0.24 • Time: 3s',
      failed: 'Kiro is having trouble responding right now',
      interrupted: 'Cancelled streaming',
    };
    this.shown.push(endings[outcome]);
    if (outcome === 'done') this.spend(0.24);
    this.save();
  }

  modelChanged() {
    this.save();
  }

  rested({ outcome }) {
    this.report({ done: 'done', failed: 'error', interrupted: this.stateAfterInterrupt }[outcome]);
  }
}

class KiroV2 extends Kiro {
  approvals = ['Yes, single permission', 'Trust, always allow in this session', 'No (Tab to edit)'];
  /** Assumed. The other engine assumes the opposite, so that both are tried. */
  stateAfterInterrupt = 'idle';

  async enter(id) {
    this.id = id ?? randomUUID();
    this.base = `${KIRO_HOME}/sessions/cli/${this.id}`;
    this.restore(`${this.base}.stand-in`, id);
    await this.hook('agentSpawn');
  }

  hook(event, fields) {
    const folders = KIRO_AGENT_CONFIG_DIR
      ? [KIRO_AGENT_CONFIG_DIR]
      : [`${this.cwd}/.kiro/agents`, `${KIRO_HOME}/agents`];
    const name = flags.agent ?? (KIRO_AGENT_CONFIG_DIR && 'kiro_default');
    const agent = folders.map((folder) => readJson(`${folder}/${name}.json`)).find(Boolean);
    if (flags.agent && !agent) exit(1, `error: no agent ${name}`);
    return this.runHooks(agent?.hooks?.[event]?.map(({ command }) => command) ?? [], event, fields);
  }

  spend(value) {
    (this.conversation.metered ??= []).push({ metering_usage: [{ value, unit: 'credit' }] });
  }

  save() {
    // Runs without a terminal go to a database instead.
    if (!this.isInteractive) return;
    writeJson(`${this.base}.json`, {
      ...{ session_id: this.id, cwd: this.cwd, title: this.title ?? null },
      session_state: { conversation_metadata: { user_turn_metadatas: this.conversation.metered } },
    });
    writeJson(`${this.base}.stand-in`, this.conversation);
  }

  turnStarted(prompt) {
    this.report('working');
    return this.hook('userPromptSubmit', { prompt });
  }

  toolStarted({ name, input }) {
    return this.hook('preToolUse', { tool_name: name, tool_input: input });
  }

  toolEnded({ name, input }, output) {
    return this.hook('postToolUse', { tool_name: name, tool_input: input, tool_response: output });
  }

  async turnEnded(end) {
    super.turnEnded(end);
    if (end.outcome === 'done') await this.hook('stop', { assistant_response: end.text });
  }
}

class KiroV3 extends Kiro {
  approvals = ['Allow once', 'Deny once', 'Create allow rule…'];
  stateAfterInterrupt = 'done';

  async askAtStart() {
    const file = `${KIRO_HOME}/workspace-roots/${hash}/permissions.yaml`;
    if (!flags['trust-workspace'] && !fs.existsSync(file)) {
      const answer = await this.choose(
        (rows) => ['Trust this workspace?', ...rows],
        ['Trust, continue', "Don't trust, exit"],
      );
      if (answer !== 0) process.exit(0);
      write(file, 'rules: []\nworkspaceTrusted: true\n');
    }
    await super.askAtStart();
  }

  async enter(id) {
    this.id = id ?? `sess_${randomUUID()}`;
    this.folder = `${KIRO_HOME}/sessions/${hash}/${this.id}`;
    this.restore(`${this.folder}/stand-in`, id);
    await this.hook('SessionStart');
  }

  hook(event, fields) {
    const hooks = [`${KIRO_HOME}/hooks`, `${this.cwd}/.kiro/hooks`]
      .flatMap((folder) => list(folder).map((name) => readJson(`${folder}/${name}`)))
      .flatMap((file) => (file.version === 'v1' ? file.hooks : []));
    const commands = hooks.filter(({ trigger }) => trigger === event).map(({ action }) => action.command);
    return this.runHooks(commands, event, fields);
  }

  /** Assumed: the folder is made at the first prompt. */
  save() {
    writeJson(`${this.folder}/session.json`, { id: this.id, title: this.title, workspacePaths: [this.cwd] });
    writeJson(`${this.folder}/stand-in`, this.conversation);
  }

  record(payload) {
    appendJson(`${this.folder}/messages.jsonl`, { id: randomUUID(), timestamp: new Date(), payload });
  }

  async turnStarted(prompt) {
    this.report('working');
    await this.hook('UserPromptSubmit', { prompt });
    this.save();
    this.record({ type: 'user', content: prompt });
    this.record({ type: 'turn_start' });
  }

  spend(usage) {
    this.record({ type: 'usage_summary', promptTurnSummaries: [{ unit: 'credit', usage }] });
  }

  replied(content) {
    if (content) this.record({ type: 'assistant', operationType: 'Say', content });
  }

  toolStarted({ id, name, input }) {
    this.record({ type: 'tool_call', toolName: name, args: input, toolCallId: id });
  }

  toolEnded({ id }) {
    this.record({ type: 'tool_result', toolCallId: id, status: 'completed' });
  }

  async turnEnded(end) {
    super.turnEnded(end);
    // Assumed: a failure has a reason of its own.
    this.record({
      type: 'turn_end',
      stopReason: { done: 'end_turn', interrupted: 'cancelled', failed: 'error' }[end.outcome],
    });
    await this.hook('Stop');
  }

  async compact() {
    this.report('working');
    if (isAtLeast(version, '3.1.0')) for (const event of ['PreCompact', 'PostCompact']) await this.hook(event);
    this.report('done');
  }
}

if (flags.version) exit(0, `kiro-cli ${version}`);
if (words[0] !== 'chat') exit(2, 'error: unrecognized subcommand');
const engines = [flags['agent-engine'], flags.v2 && 'v2', flags.v3 && 'v3'].filter(Boolean);
if (engines.length > 1) exit(2, 'error: the engine cannot be given twice');
const isV3 = engines.length > 0 ? engines[0] === 'v3' : isAtLeast(version, '3.0.0');
await (isV3 ? new KiroV3() : new KiroV2()).start();
