import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Prose } from './prose';

/**
 * Half a year of Claude Code transcripts, with the lines and sizes of 2.1.358: 130 KB of prompts and tools at the top
 * of each, a line for each block of a response, every tool result twice, sub-agents in files of their own, and forks.
 */

const CACHE = fileURLToPath(new URL('../../.cache/transcripts', import.meta.url));
/** Raise it when the shape changes, so that no cached set is used. */
const SHAPE = 1;
const MODELS = ['claude-opus-4-8', 'claude-opus-4-8', 'claude-sonnet-4-5-20250929', 'claude-haiku-4-5-20251001'];
const FIRST_DAY = Date.UTC(2026, 5, 1);
const DAY_MS = 86_400_000;

export interface TranscriptSet {
  /** For `CLAUDE_CONFIG_DIR`. */
  configDir: string;
  bytes: number;
  files: number;
  conversations: number;
  responses: number;
  /** Of every response once. */
  tokens: { freshInput: number; cacheRead: number; cacheWrite: number; output: number };
}

class Transcript {
  lines: string[] = [];
  private parentUuid = null;
  private context = 20_000;
  private model: string;

  constructor(
    private readonly world: { prose: Prose; set: TranscriptSet; code: string; tools: object[]; system: string[] },
    readonly place: { cwd: string; sessionId: string; agentId?: string },
    private clock: number,
  ) {
    this.model = world.prose.pick(MODELS);
  }

  get file() {
    const { cwd, sessionId, agentId } = this.place;
    const name = agentId ? `${sessionId}/subagents/agent-${agentId}` : sessionId;
    return path.join(this.world.set.configDir, 'projects', cwd.replace(/\W/g, '-'), `${name}.jsonl`);
  }

  open() {
    const { prose, tools, system } = this.world;
    this.entry({ attachment: { type: 'skill_listing', content: this.code(14_000) }, type: 'attachment' });
    const files = [{ path: `${this.place.cwd}/CLAUDE.md`, type: 'Project', content: prose.text(2500) }];
    this.entry({ attachment: { type: 'instructions', files }, type: 'attachment' });
    this.entry({ attachment: { type: 'prompt_snapshot', systemPrompt: system }, type: 'attachment' });
    this.entry({ attachment: { type: 'prompt_snapshot', systemPrompt: system, tools }, type: 'attachment' });
    this.note({ type: 'api-request-shape', shapeHash: prose.hex(64), shape: { system, tools } });
    return this;
  }

  fork() {
    const sessionId = this.world.prose.uuid();
    const fork = new Transcript(this.world, { ...this.place, sessionId }, this.clock + 60_000);
    fork.lines = this.lines.map((line) => line.replace(/"sessionId":"[^"]+"/, `"sessionId":"${sessionId}"`));
    fork.parentUuid = this.parentUuid;
    return fork;
  }

  turns(count: number) {
    const { prose } = this.world;
    const aiTitle = prose.words(5);
    for (let turn = 0; turn < count; turn++) {
      this.clock += prose.size(120_000, DAY_MS);
      if (prose.random() < 0.03) this.model = prose.pick(MODELS);
      const message = { role: 'user', content: prose.text(prose.size(160, 8000)) };
      this.entry({ promptId: prose.uuid(), type: 'user', message }, { origin: { kind: 'human' } });
      for (let steps = prose.size(5, 80); steps > 0; steps--) this.useTool();
      this.respond([{ type: 'text', text: prose.text(prose.size(700, 9000)) }], 'end_turn');
      this.entry({ type: 'system', subtype: 'turn_duration', durationMs: prose.size(40_000, 900_000) });
      if (!this.place.agentId) this.note({ type: 'ai-title', aiTitle });
    }
    return this;
  }

  save() {
    const content = Buffer.from(`${this.lines.join('\n')}\n`);
    fs.mkdirSync(path.dirname(this.file), { recursive: true });
    fs.writeFileSync(this.file, content);
    this.world.set.bytes += content.length;
    this.world.set.files++;
    return this;
  }

  private useTool() {
    const { prose } = this.world;
    const id = `toolu_${prose.hex(24)}`;
    const file_path = `${this.place.cwd}/src/${prose.word()}/${prose.word()}.ts`;
    const edit = () => ({
      old_string: this.code(prose.size(200, 6000)),
      new_string: this.code(prose.size(400, 20_000)),
    });
    const [name, input, resultSize] = prose.pick([
      () => ['Read', { file_path }, 5000],
      () => ['Bash', { command: `npm test -- ${prose.words(3)}`, description: prose.words(4) }, 900],
      () => ['Edit', { file_path, ...edit() }, 1200],
    ])();
    const thinking = () => ({ thinking: prose.text(prose.size(400, 9000)), signature: prose.hex(40).repeat(10) });
    const blocks = [
      ...(prose.random() < 0.4 ? [{ type: 'thinking', ...thinking() }] : []),
      ...(prose.random() < 0.4 ? [{ type: 'text', text: prose.text(prose.size(100, 1500)) }] : []),
      { type: 'tool_use', id, name, input },
    ];
    this.respond(blocks, 'tool_use');

    if (!this.place.agentId && prose.random() < 0.01) {
      new Transcript(this.world, { ...this.place, agentId: prose.hex(17) }, this.clock).open().turns(1).save();
    }
    const content = this.code(prose.size(resultSize, 100_000));
    this.context += Math.ceil(content.length / 4);
    const message = { role: 'user', content: [{ tool_use_id: id, type: 'tool_result', content }] };
    this.entry({ type: 'user', message }, { toolUseResult: { type: 'text', file: { filePath: file_path, content } } });
  }

  private respond(blocks: object[], stop_reason: string) {
    const { prose, set } = this.world;
    const [id, requestId] = [`msg_01${prose.hex(22)}`, `req_01${prose.hex(22)}`];
    if (this.context > 190_000) this.context = 30_000;
    const [freshInput, cacheWrite, output] = [prose.size(6, 900), prose.size(900, 30_000), prose.size(250, 16_000)];
    const billed = { freshInput, cacheRead: this.context, cacheWrite, output };
    for (const kind of Object.keys(billed)) set.tokens[kind] += billed[kind];
    set.responses++;

    const forHour = this.place.agentId ? 0 : cacheWrite;
    const usage = {
      input_tokens: freshInput,
      cache_creation_input_tokens: cacheWrite,
      cache_read_input_tokens: this.context,
      output_tokens: output,
      server_tool_use: { web_search_requests: 0, web_fetch_requests: 0 },
      service_tier: 'standard',
      cache_creation: { ephemeral_1h_input_tokens: forHour, ephemeral_5m_input_tokens: cacheWrite - forHour },
      speed: 'standard',
    };
    const params = { model: this.model, betas: this.code(600), max_tokens: 128_000 };
    this.note({ type: 'api-request', id: prose.uuid(), params, tail: prose.times(4, () => prose.hex(16).repeat(4)) });
    this.clock += prose.size(6000, 300_000);
    for (const [apiBlockIndex, block] of blocks.entries()) {
      const message = {
        id,
        type: 'message',
        role: 'assistant',
        model: this.model,
        content: [block],
        stop_reason,
        usage,
      };
      this.entry({ message, apiBlockIndex, requestId, type: 'assistant' });
    }
  }

  private code(length: number) {
    const start = this.world.prose.between(0, this.world.code.length - length);
    return this.world.code.slice(start, start + length);
  }

  private note(fields: object) {
    this.lines.push(JSON.stringify({ ...fields, sessionId: this.place.sessionId }));
  }

  private entry(fields: object, later: object = {}) {
    const { cwd, sessionId, agentId } = this.place;
    const head = { parentUuid: this.parentUuid, isSidechain: Boolean(agentId), agentId };
    const [uuid, timestamp] = [this.world.prose.uuid(), new Date((this.clock += 20)).toISOString()];
    const tail = { userType: 'external', entrypoint: 'cli', cwd, sessionId, version: '2.1.358', gitBranch: 'main' };
    const session_id = agentId ? undefined : sessionId;
    this.lines.push(JSON.stringify({ ...head, ...fields, uuid, timestamp, ...later, session_id, ...tail }));
    this.parentUuid = uuid;
  }
}

function generate(configDir: string, bytes: number): TranscriptSet {
  const prose = new Prose(20_261_225);
  const tokens = { freshInput: 0, cacheRead: 0, cacheWrite: 0, output: 0 };
  const set = { configDir, bytes: 0, files: 0, conversations: 0, responses: 0, tokens };
  const tools = prose.times(24, () => ({ name: prose.word(), description: prose.text(1900) }));
  const world = { prose, set, code: prose.code(8_000_000), tools, system: prose.times(12, () => prose.text(500)) };
  const folders = prose.times(30, () => `/home/user/src/${prose.words(2).replace(' ', '-')}`);
  for (; set.bytes < bytes; set.conversations++) {
    const place = { cwd: prose.pick(folders), sessionId: prose.uuid() };
    const start = FIRST_DAY + Math.floor(prose.random() * 180 * DAY_MS);
    const transcript = new Transcript(world, place, start).open().turns(prose.size(5, 150)).save();
    if (prose.random() > 0.05) continue;
    transcript.fork().turns(prose.size(3, 30)).save();
    set.conversations++;
  }
  return set;
}

/** Generates the set the first time, and keeps it under `.cache`. `BENCH_MEGABYTES` makes a smaller one. */
export function transcriptSet(megabytes = Number(process.env.BENCH_MEGABYTES ?? 2048)): TranscriptSet {
  const folder = path.join(CACHE, `${SHAPE}-${megabytes}`);
  const manifest = path.join(folder, 'set.json');
  if (!fs.existsSync(manifest)) {
    console.log(`Generating ${megabytes} MB of transcripts in ${folder}`);
    fs.rmSync(folder, { recursive: true, force: true });
    fs.writeFileSync(manifest, JSON.stringify(generate(folder, megabytes * 2 ** 20)));
  }
  return { ...JSON.parse(fs.readFileSync(manifest, 'utf8')), configDir: folder };
}
