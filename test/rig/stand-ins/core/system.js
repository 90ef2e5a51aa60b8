import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';

export function exit(status, text) {
  fs.writeSync(status === 0 ? 1 : 2, `${text}\n`);
  process.exit(status);
}

/** Reads the command line, and refuses a flag that the CLI lacks. A flag is `name` or `name/s`, with its short form. */
export function readFlags({ valued, bare, mayRepeat = true }) {
  const option = (type) => (flag) => {
    const [name, short] = flag.split('/');
    return [name, { type, ...(short && { short }) }];
  };
  const options = Object.fromEntries([...valued.map(option('string')), ...bare.map(option('boolean'))]);
  try {
    const { values, positionals, tokens } = parseArgs({ options, allowPositionals: true, tokens: true });
    const names = tokens.flatMap(({ name }) => name ?? []);
    if (!mayRepeat && new Set(names).size < names.length) throw new Error('a flag cannot be used multiple times');
    return { flags: values, words: positionals };
  } catch (error) {
    return exit(2, `error: ${error.message}`);
  }
}

export const isAtLeast = (version, wanted) => version.localeCompare(wanted, 'en', { numeric: true }) >= 0;

export function shell(command, { input = '', env, ...options } = {}) {
  return new Promise((resolve) => {
    const done = (error, stdout) => resolve({ status: error ? error.code : 0, stdout });
    const child = execFile('sh', ['-c', command], { ...options, env: { ...process.env, ...env } }, done);
    child.stdin.on('error', () => {}).end(input);
  });
}

export const list = (folder) => (fs.existsSync(folder) ? fs.readdirSync(folder) : []);

export const readJson = (file) => (fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : undefined);

export function write(file, text, flag = 'w') {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text, { flag });
}

export const writeJson = (file, value) => write(file, JSON.stringify(value));

export const appendJson = (file, value) => write(file, `${JSON.stringify(value)}\n`, 'a');
