// `npm run demo`: Belay with the real Claude Code, a scripted model and a throwaway user. It needs no account.
import path from 'node:path';
import readline from 'node:readline';
import open from 'open';
import { ClaudeCode } from './rig/agents/claude-code';
import { Belay } from './rig/belay';
import { DIRECTIVES, ModelServer } from './rig/model';

const SAMPLE_FILES = {
  'package.json': JSON.stringify({ name: 'shop', type: 'module' }, null, 2),
  'cart.js': 'export const total = (items) => items.reduce((sum, { price, count }) => sum + price * count, 0);',
  'cart.test.js': `import assert from 'node:assert';
import test from 'node:test';
import { total } from './cart.js';

test('adds up a cart', () => assert.equal(total([{ price: 3, count: 2 }]), 6));`,
};

/** Each first prompt, with what its card shows once it has played out. */
const SCENES = [
  {
    prompt: 'Explain how the cart adds up @read(cart.js) @say(It multiplies each price by its count, and sums those.)',
    shows: { state: 'ready', turns: 1 },
  },
  {
    prompt: 'Run the tests and write notes @bash(node --test) @write(NOTES.md) @say(The notes are in NOTES.md.)',
    shows: { state: 'waiting' },
  },
  { prompt: 'Restyle the checkout button @ask(Which colour should the button be?)', shows: { state: 'waiting' } },
  { prompt: 'Migrate the orders to SQLite @slow(600)', shows: { state: 'busy' } },
];

async function setStage(belay: Belay, claude: ClaudeCode): Promise<void> {
  for (const [name, content] of Object.entries(SAMPLE_FILES)) {
    belay.user.write(path.join(belay.project, name), `${content}\n`);
  }
  belay.user.git(belay.project, 'add', '.');
  belay.user.git(belay.project, 'commit', '-m', 'Add the cart');
  // Auto mode has a second model judge each command, which the scripted one cannot do.
  belay.user.write('.claude/settings.json', JSON.stringify({ permissions: { defaultMode: 'default' } }));

  for (const { prompt, shows } of SCENES) await belay.until(await claude.open({ prompt }), shows);
  await belay.open({ provider: 'shell' });
}

async function invite(belay: Belay): Promise<void> {
  // A link signs in one browser, once.
  const link = async () => (await belay.call('access.link', {})).url;
  const printLink = async () => console.log(`Open Belay at ${await link()}`);

  console.log('\nThe model does what these directives in a prompt say, in their order:\n');
  for (const { usage, does } of Object.values(DIRECTIVES)) console.log(`  ${usage.padEnd(16)}${does}`);
  console.log('\nEnter prints a new link. Ctrl+C ends the demo and removes all that it made.\n');
  await printLink();
  readline.createInterface({ input: process.stdin, terminal: false }).on('line', printLink);
  if (process.stdout.isTTY) await open(await link()).catch(() => console.log('No browser could be opened.'));
}

if (!ClaudeCode.tools.claude) {
  console.error('The demo needs Claude Code, which could not be installed. Check that npm reaches its registry.');
  process.exit(1);
}

// The listeners stay, so that a second Ctrl+C does not cut the clean-up short.
const stopped = new Promise((stop) => ['SIGINT', 'SIGTERM', 'SIGHUP'].forEach((signal) => process.on(signal, stop)));
const model = await ModelServer.start();
const belay = new Belay();
try {
  console.log(`Starting ${SCENES.length} sessions of Claude Code for a throwaway user in ${belay.user.root}`);
  const claude = new ClaudeCode(belay, model, { subscription: true });
  await belay.start();
  const shown = setStage(belay, claude).then(() => invite(belay));
  await Promise.race([stopped, shown.then(() => stopped)]);
} finally {
  await belay.dispose().finally(() => model.close());
}
process.exit(0);
