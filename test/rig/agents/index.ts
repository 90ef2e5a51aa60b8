import { ClaudeCode } from './claude-code';
import { Opencode } from './opencode';
import { Crush } from './crush';
import { Omp } from './omp';
import { Codex } from './codex';

/** Every CLI that the shared scenario runs on, by the name of its run. Each takes a Belay and a model server. */
export const AGENTS = {
  'claude-code': ClaudeCode,
  opencode: Opencode,
  crush: Crush,
  omp: Omp,
  codex: Codex,
};
