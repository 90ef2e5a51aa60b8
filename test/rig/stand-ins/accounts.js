#!/usr/bin/env node
// The account commands of Cursor, Kiro and Antigravity. The first argument names the CLI.
import readline from 'node:readline';
import { appendJson, exit, readJson, writeJson } from './core/system.js';

const { HOME, XDG_CONFIG_HOME = `${HOME}/.config`, XDG_DATA_HOME = `${HOME}/.local/share` } = process.env;
const [cli, ...args] = process.argv.slice(2);
const lines = () => readline.createInterface({ input: process.stdin });

/** Assumed: a login asks for the address. The real ones open a browser. */
async function logIn(file) {
  console.log('Address:');
  for await (const email of lines()) {
    writeJson(file, { email });
    exit(0, 'Logged in.');
  }
}

async function serveAcp(login) {
  let isReady = false;
  for await (const line of lines()) {
    const { id, method } = JSON.parse(line);
    const usage = login ? readJson(`${HOME}/usage.json`) : { success: false, message: 'Not signed in' };
    const result =
      method === 'initialize' ? { protocolVersion: 1 } : isReady && method === '_kiro/account/getUsage' && usage;
    isReady = true;
    console.log(
      JSON.stringify({ jsonrpc: '2.0', id, ...(result ? { result } : { error: { message: 'Method not found' } }) }),
    );
  }
}

const cursorLogin = `${XDG_CONFIG_HOME}/cursor/auth.json`;
// The real file is SQLite.
const kiroLogin = `${XDG_DATA_HOME}/kiro-cli/data.sqlite3`;

const COMMANDS = {
  'cursor-agent login': () => logIn(cursorLogin),
  'cursor-agent status --format json'() {
    const userInfo = process.env.CURSOR_API_KEY ? { email: 'key@example.com' } : readJson(cursorLogin);
    exit(
      0,
      JSON.stringify({
        status: userInfo ? 'authenticated' : 'unauthenticated',
        isAuthenticated: Boolean(userInfo),
        userInfo,
      }),
    );
  },
  'kiro-cli login': () => logIn(kiroLogin),
  'kiro-cli whoami --format json'() {
    const login = process.env.KIRO_API_KEY ? { email: 'key@example.com' } : readJson(kiroLogin);
    console.log(JSON.stringify(login ?? { account: null }));
    process.exitCode = login ? 0 : 1;
  },
  'kiro-cli acp --agent-engine=v3 --auth-method=cli': () => serveAcp(readJson(kiroLogin)),
  'agy -p /usage --output-format json --print-timeout 20s'() {
    appendJson(`${HOME}/usage-asked.jsonl`, args);
    const usage = readJson(`${HOME}/usage.json`);
    exit(usage ? 0 : 1, usage ? JSON.stringify(usage) : 'Error: authentication required');
  },
};

await (COMMANDS[[cli, ...args].join(' ')] ?? (() => exit(2, 'error: unrecognized command')))();
