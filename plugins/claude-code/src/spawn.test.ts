import path from 'node:path';
import { spawn } from './spawn';

const ID = '6b9eb56d-b32c-48fd-8cae-484b13e4fd9d';
const PROJECTS = '/home/user/.claude/projects';
const TRANSCRIPT = `${PROJECTS}/-another-folder/${ID}.jsonl`;

const files = {
  list: async (folder) => (folder === PROJECTS ? ['-shop', path.basename(path.dirname(TRANSCRIPT))] : []),
  exists: async (file) => file === TRANSCRIPT,
};

async function launch(request) {
  const where = { cwd: '/shop', sessionDir: '/session', env: { HOME: '/home/user' }, memory: {}, args: [] };
  const { args, conversationId } = await spawn({ files }).launch({ ...where, ...request });
  expect(args.slice(0, 2)).toEqual(['--plugin-dir', '/session/claude-plugin']);
  return { line: args.slice(2).join(' '), conversationId };
}

const chosen = { model: 'opus', effort: 'high', mode: 'plan' };

it("starts under an id of its own, with the user's arguments before the prompt", async () => {
  const { line, conversationId } = await launch({ ...chosen, args: ['--add-dir', '/lib'], prompt: '-go' });
  expect(conversationId).toMatch(/^[0-9a-f-]{36}$/);
  expect(line).toBe(
    `--effort high --session-id ${conversationId} --model opus --permission-mode plan --add-dir /lib -- -go`,
  );
});

it('skips permissions only when asked, also on a resume', async () => {
  expect((await launch({ resume: ID, skipPermissions: true })).line).toBe(
    `--dangerously-skip-permissions --resume ${ID}`,
  );
  expect(spawn({ files }).choices.mode).not.toContain('bypassPermissions');
});

it('resumes without what the CLI restores', async () => {
  const args = ['--model=haiku', '--permission-mode', 'auto', '--verbose', '--', 'first prompt'];
  expect(await launch({ ...chosen, args, resume: ID })).toEqual({
    line: `--effort high --resume ${ID} --verbose`,
    conversationId: ID,
  });
});

it('starts a conversation again under its id when its configuration folder has no transcript', async () => {
  const env = { HOME: '/home/user', CLAUDE_CONFIG_DIR: '/work-account' };
  expect((await launch({ model: 'opus', resume: ID, env })).line).toBe(`--session-id ${ID} --model opus`);
});

it.each(['--continue', '-c', '--resume', '-r other', '--resume=other --fork-session', '--session-id other'])(
  'lets %s choose the first conversation, and no later one',
  async (words) => {
    const args = [...words.split(' '), '--verbose'];
    expect(await launch({ args })).toEqual({ line: `${words} --verbose`, conversationId: undefined });
    expect((await launch({ args, resume: ID })).line).toBe(`--resume ${ID} --verbose`);
  },
);

it('refuses two first prompts', async () => {
  await expect(launch({ prompt: 'one', args: ['--', 'two'] })).rejects.toThrow('takes one first prompt');
});

it.each([
  [false, ['--mcp-config', '--allowedTools', '--plugin-dir', '--session-id']],
  [true, ['--plugin-dir', '--session-id']],
])('with managed MCP servers: %s, starts with %j', async (isManaged, flags) => {
  const exists = async (file) => isManaged && file.endsWith('/managed-mcp.json');
  const request = { sessionDir: '/session', env: {}, memory: {}, args: [], tools: { name: 'belay', command: '/mcp' } };
  const { args } = await spawn({ files: { exists } }).launch(request);
  expect(args.filter((word) => word.startsWith('--'))).toEqual(flags);
});

it("starts anew without the conversation and the prompt in the user's arguments", async () => {
  const { line, conversationId } = await launch({ anew: true, prompt: 'new', args: ['-c', '--verbose', '--', 'old'] });
  expect(line).toBe(`--session-id ${conversationId} --verbose -- new`);
});
