import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import pty from 'node-pty';
import { Belay, BIN } from '../rig/belay';
import { describeWith, itLong, onPath } from '../rig/needs';
import { whenever } from '../rig/waiting';

const NAMES = ['Fix login page', 'Odd: $(touch ran) `touch ran` it\'s "q" \\ *; a!b é', 'Über=1'];

/** Each with the line that the docs give. */
const SHELLS = {
  bash: { file: '.bashrc', setup: 'eval "$(belay completion bash)"' },
  zsh: { file: '.zshrc', setup: 'autoload -U compinit && compinit -u\nsource <(belay completion zsh)' },
  // With that folder there, fish does not start to index the manual pages.
  fish: {
    file: '.config/fish/config.fish',
    setup: 'belay completion fish | source',
    folders: ['.local/share/fish/generated_completions', '.cache/fish/generated_completions'],
  },
};

/** Stands for `belay` on PATH: it completes as the real one does, and prints the words of any other command. */
const WRAPPER = `#!/bin/sh
case "$1" in completion | __complete) exec node '${BIN}' "$@" ;; esac
printf 'ran'; printf '[%s]' "$@"; printf 'end\\n'
`;

let belay;
beforeAll(async () => {
  belay = new Belay();
  belay.user.write(`${belay.user.bin}/belay`, WRAPPER, { executable: true });
  belay.user.write(`${belay.project}/some folder/plugin.mjs`, '');
  for (const name of NAMES) await belay.open({ provider: 'shell', name, args: ['true'] });
});
afterAll(() => belay.dispose());

/** An interactive shell in a terminal. */
class Shell extends EventEmitter {
  output = '';

  constructor(program) {
    super();
    this.terminal = pty.spawn(program, ['-i'], { cwd: belay.project, env: { ...belay.env, TERM: 'xterm' }, cols: 200 });
    this.ended = new Promise((resolve) => this.terminal.onExit(resolve));
    this.terminal.onData((data) => {
      // A newer fish waits for the terminal to say what it is.
      if (/\x1b\[0?c/.test(data)) this.terminal.write('\x1b[?1;2c');
      this.output += data;
      this.emit('output');
    });
  }

  shows(pattern) {
    return whenever(
      this,
      'output',
      () => pattern.exec(this.output),
      () => `Never ${pattern} in ${JSON.stringify(this.output)}`,
    );
  }

  /** Types a line, tabs and all, and resolves with the words that the program was given. */
  async run(line) {
    await this.shows(/READY> /);
    this.output = '';
    this.terminal.write(`${line}\r`);
    const { 1: words, index } = await this.shows(/ran\[(.*)\]end/);
    this.output = this.output.slice(index);
    return words.split('][');
  }

  close() {
    this.terminal.kill('SIGKILL');
    return this.ended;
  }
}

for (const [name, { file, setup, folders = [] }] of Object.entries(SHELLS)) {
  const program = onPath(name);
  describeWith({ [name]: program }, `completion in ${name}`, () => {
    let shell;
    beforeAll(() => {
      const prompt =
        name === 'fish'
          ? "function fish_prompt; echo -n 'READY> '; end\nset fish_autosuggestion_enabled 0"
          : "PS1='READY> '";
      belay.user.write(file, `${prompt}\n${setup}\n`);
      for (const folder of folders) belay.user.folder(folder);
      shell = new Shell(program);
    });
    afterAll(() => shell.close());

    it('completes commands, flags and session names, which stay text', async () => {
      expect(await shell.run('belay unt\tFi\t--after\t')).toEqual(['until', NAMES[0], '--after-turn']);
      expect(await shell.run('belay show Od\t')).toEqual(['show', NAMES[1]]);
      expect(fs.existsSync(`${belay.project}/ran`)).toBe(false);
    });

    itLong('goes on from a part of a name, however that is quoted', async () => {
      for (const [typed, wanted] of [
        ['Fix\\ l', 0],
        ['"Fix l', 0],
        ["'Od", 1],
        ['"Od', 1],
        ['Odd:', 1],
        ['Odd:\\ \\$', 1],
        ['Über=', 2],
      ]) {
        expect([typed, await shell.run(`belay show ${typed}\t`)]).toEqual([typed, ['show', NAMES[wanted]]]);
      }
    });

    itLong('completes subcommands, choices, settings and paths', async () => {
      expect(await shell.run("belay until 'Fix login page' wai\t")).toEqual(['until', NAMES[0], 'waiting']);
      expect(await shell.run('belay usage --by=mo\t')).toEqual(['usage', '--by=model']);
      expect(await shell.run('belay config uns\tdevices.o\t')).toEqual(['config', 'unset', 'devices.origin']);
      expect(await shell.run('belay open so\t')).toEqual(['open', expect.stringMatching(/^some folder\/?$/)]);
      expect(await shell.run('belay plugin check so\tpl\t')).toEqual(['plugin', 'check', 'some folder/plugin.mjs']);
    });
  });
}

it('starts no host, and makes no home', async () => {
  const home = `${belay.user.root}/unused`;
  const ask = (...words) => belay.run('__complete', 'fish', '--', ...words, { env: { BELAY_HOME: home } });
  expect(await ask('show', '')).toEqual({ status: 0, stdout: 'none\n', stderr: '' });
  expect((await ask('')).stdout).toContain('\npair\tShow a QR code');
  expect(fs.existsSync(home)).toBe(false);
});
