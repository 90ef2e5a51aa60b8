import fs from 'node:fs';
import path from 'node:path';
import { STUB_AGENT } from '../rig/stub';
import { Office } from './office';
import { connect } from './tool-client';

/** These CLIs cannot be run with tools here. The stub takes the place of each, and the test reads what it was given. */

let office, belay;
beforeAll(() => ({ belay } = office = new Office()));
afterAll(() => belay.dispose());

const read = (...parts) => JSON.parse(belay.user.read(path.join(...parts)));
const valueOf = ({ argv }, flag) => argv[argv.indexOf(flag) + 1];
const expanded = (env, from) => JSON.parse(JSON.stringify(env).replace(/\$\{(\w+)\}/g, (_, name) => from[name]));

async function start(provider, version) {
  // First, since a new path is asked for its version at once, and only once.
  await office.set(`providers.${provider}.env`, { STUB_VERSION: version });
  await office.set(`providers.${provider}.path`, STUB_AGENT);
  return office.stubs.open({ provider });
}

function filesHolding(text) {
  const files = fs.readdirSync(belay.user.root, { recursive: true }).map((name) => path.join(belay.user.root, name));
  return files.filter(
    (file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile() && fs.readFileSync(file).includes(text),
  );
}

/** Starts the server as the CLI would, and sees that it acts as the session and that its token outlives nothing. */
async function expectServes(stub, { command, args }, env) {
  const { use } = await connect(belay, { command, args, env });
  expect(await use('list_sessions')).toContainEqual(expect.objectContaining({ id: stub.id, you: true }));
  await expect(use('close_session', { session: stub.id })).rejects.toThrow("A session's token cannot");
  expect(stub.argv.join()).not.toContain(stub.env.BELAY_TOKEN);
  await belay.call('sessions.close', { session: stub.id });
  expect(filesHolding(stub.env.BELAY_TOKEN)).toEqual([]);
}

it('gives Cursor, which passes no variable on, a server that finds its token, also after a resume', async () => {
  const serve = (stub) => {
    const folder = valueOf(stub, '--plugin-dir');
    const { relay } = read(folder, read(folder, '.cursor-plugin/plugin.json').mcpServers).mcpServers;
    return expectServes(stub, relay, relay.env);
  };
  const stub = await start('cursor', '2026.11.13');
  await serve(stub);
  await serve(await office.stubs.next(await belay.call('sessions.resume', { session: stub.id })));
});

it("gives Kiro's V2 engine the server in each agent, and V3 the same once it is integrated", async () => {
  belay.user.write('.kiro/agents/mine.json', JSON.stringify({ mcpServers: { db: {} }, allowedTools: ['read'] }));
  const stub = await start('kiro', '2.35.1');
  const { mcpServers, allowedTools } = read(stub.env.KIRO_AGENT_CONFIG_DIR, 'mine.json');
  expect([Object.keys(mcpServers), allowedTools]).toEqual([
    ['db', 'belay'],
    ['read', '@belay'],
  ]);
  await expectServes(stub, mcpServers.belay, expanded(mcpServers.belay.env, stub.env));
  await belay.json('integrate', 'kiro', '--yes');
  expect(read('.kiro/settings/mcp.json')).toEqual({ mcpServers: { belay: mcpServers.belay } });
});

it("gives Antigravity the server once it is integrated, and allows it beside the user's own rules", async () => {
  belay.user.write(
    '.gemini/antigravity-cli/settings.json',
    JSON.stringify({ permissions: { allow: ['command(ls)'], deny: ['command(rm)'] } }),
  );
  const stub = await start('antigravity', '1.5.14');
  expect(read(valueOf(stub, '--settings')).permissions).toEqual({
    allow: ['command(ls)', 'mcp(belay/*)'],
    deny: ['command(rm)'],
  });
  await belay.json('integrate', 'antigravity', '--yes');
  await expectServes(stub, read('.gemini/config/mcp_config.json').mcpServers.belay, stub.env);
});

it("gives Crush the server in its card's data folder, and takes it out once the tools are turned off", async () => {
  const stub = await start('crush', '0.90.0');
  const file = path.join(valueOf(stub, '--data-dir'), 'crush.json');
  const config = read(file);
  expect(config.permissions.allowed_tools).toContain('mcp_belay_reply');
  await expectServes(stub, config.mcp.belay, stub.env);

  belay.user.write(file, JSON.stringify({ ...config, models: { large: 'saved by Crush' } }));
  await office.set('relay.tools', false);
  await belay.call('sessions.resume', { session: stub.id, fresh: true });
  expect(read(file)).toEqual({ mcp: {}, permissions: { allowed_tools: [] }, models: { large: 'saved by Crush' } });
});
