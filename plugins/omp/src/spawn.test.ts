import { spawn } from './spawn';

const SAVED = '/sessions/saved.jsonl';
const files = { list: async () => [], readText: async () => 'the extension', exists: async (file) => file === SAVED };

/** `setting` is what `omp config get` prints. Without one, that command fails. */
async function launch(request, setting?) {
  const run = async () => (setting ? { exitCode: 0, stdout: `${setting}\n` } : Promise.reject(new Error('Too slow')));
  const rung = await spawn({ files, run, pluginDir: '/plugin' });
  return rung.launch({ sessionDir: '/session', memory: {}, args: [], ...request });
}

it.each(['resume', 'fork'])('leaves out of a %s what omp restores, but not the approval mode', async (how) => {
  const args = ['--model=haiku', '--thinking', 'max', '-c', '--no-lsp', '--', 'first prompt'];
  const launched = await launch({ [how]: SAVED, model: 'opus', effort: 'low', mode: 'write', args });
  expect(launched.args.slice(2)).toEqual(['--approval-mode', 'write', `--${how}`, SAVED, '--no-lsp']);
});

it('refuses to fork a conversation that was never saved', async () => {
  await expect(launch({ fork: '/sessions/new.jsonl' })).rejects.toThrow('Send it a prompt first');
});

it.each([
  [{}, 'yolo', true],
  [{}, 'write', false],
  [{}, undefined, true],
  [{ mode: 'always-ask' }, 'yolo', false],
  [{ skipPermissions: true }, 'write', true],
  [{ mode: 'write', args: ['--approval-mode=yolo'] }, 'write', true],
  [{ mode: 'write', args: ['--auto-approve'] }, 'write', true],
  [{ args: ['--profile', 'work'] }, 'write', true],
])('says whether %j, with the setting %s, acts without asking', async (request, setting, skips) => {
  expect((await launch(request, setting)).skipsPermissions).toBe(skips);
});

it("starts anew without the conversation and the prompt in the user's arguments", async () => {
  const { args } = await launch({ anew: true, prompt: 'new', args: ['-r', SAVED, '--no-lsp', '--', 'old'] });
  expect(args.slice(2)).toEqual(['--no-lsp', '--', 'new']);
});
