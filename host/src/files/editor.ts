import { spawn } from 'node:child_process';
import path from 'node:path';
import { BelayError } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { oneLine } from '../base';
import { UserEnvironment } from '../environment';
import { findExecutables } from '../processes';
import { Providers } from '../providers';
import { Launcher, type SessionRecord } from '../sessions';
import { Settings } from '../settings';

type Place = (file: string, line: number) => string[];

const goTo: Place = (file, line) => ['--goto', `${file}:${line}`];
const withColon: Place = (file, line) => [`${file}:${line}`];
const withFlag: Place = (file, line) => ['--line', String(line), file];
const withPlus: Place = (file, line) => [`+${line}`, file];

/** Editors with a window of their own, in the order in which they are looked for. Any other gets a card. */
const WINDOWED = new Map(
  Object.entries({ code: goTo, codium: goTo, zed: withColon, subl: withColon, idea: withFlag, kate: withFlag }),
);
const IN_A_TERMINAL = new Map(
  Object.entries({
    nvim: withPlus,
    hx: withColon,
    micro: withPlus,
    nano: withPlus,
    vim: withPlus,
    vi: withPlus,
    emacs: withPlus,
  }),
);

/** Opens a file in the user's editor. */
@singleton()
export class Editor {
  constructor(
    @inject(Settings) private readonly settings: Settings,
    @inject(UserEnvironment) private readonly environment: UserEnvironment,
    @inject(Launcher) private readonly launcher: Launcher,
    @inject(Providers) private readonly providers: Providers,
  ) {}

  /** Resolves with the card that it runs in, if it needs one. */
  async open(cwd: string, file: string, line: number): Promise<SessionRecord | undefined> {
    const env = await this.environment.latest();
    const isInstalled = (name: string) => findExecutables(name, { PATH: env.PATH, cwd }).length > 0;
    const command =
      this.settings.get('files.editor') ||
      env.VISUAL ||
      env.EDITOR ||
      [...WINDOWED.keys(), ...IN_A_TERMINAL.keys()].find(isInstalled);
    if (!command)
      throw new BelayError(
        'binary_missing',
        'No editor was found. Name one with `belay config set files.editor COMMAND`.',
      );

    const [program = ''] = command.trim().split(/\s+/);
    const name = path.basename(program);
    const place = (WINDOWED.get(name) ?? IN_A_TERMINAL.get(name))?.(file, line) ?? [file];
    // As git runs an editor: the user's command is shell code, and the file is only ever an argument.
    const args = ['-c', `${command} "$@"`, name, ...place];
    // One that is missing gets a card too, where the shell says so.
    if (WINDOWED.has(name) && isInstalled(program))
      return void spawn('/bin/sh', args, { cwd, env, detached: true, stdio: 'ignore' }).unref();
    const card = { cwd, provider: this.providers.shell().plugin.id, args: ['/bin/sh', ...args] };
    return this.launcher.open({ ...card, name: oneLine(`${name} ${path.basename(file)}`) }, { openedBy: null });
  }
}
