import { Antigravity } from './antigravity';
import { ClaudeCode } from './claude-code';
import { Codex } from './codex';
import { Crush } from './crush';
import { Cursor } from './cursor';
import { KiroV2, KiroV3 } from './kiro';
import { Omp } from './omp';
import { Opencode } from './opencode';

/** Every CLI that the shared scenario runs on, by the name of its run. Each takes a Belay and a model server. */
export const AGENTS = {
  'claude-code': ClaudeCode,
  opencode: Opencode,
  crush: Crush,
  omp: Omp,
  codex: Codex,
  cursor: Cursor,
  'kiro-v2': KiroV2,
  'kiro-v3': KiroV3,
  antigravity: Antigravity,
};
