import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

it('fails the build on a missing key, a lost placeholder and a key that the English lacks', () => {
  const copy = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'belay-strings-')));
  try {
    for (const part of ['package.json', 'scripts', 'ui/src/strings', 'host/src/agent-text'])
      fs.cpSync(path.join(ROOT, part), path.join(copy, part), { recursive: true });
    for (const part of ['node_modules', 'plugins', 'host/src/base'])
      fs.symlinkSync(path.join(ROOT, part), path.join(copy, part));
    const spoil = (file, pattern, replacement) => {
      const target = path.join(copy, file);
      fs.writeFileSync(target, fs.readFileSync(target, 'utf8').replace(pattern, replacement));
    };
    spoil('ui/src/strings/pt-BR/guard.ts', "'guard.turnOn'", "'guard.turnedOn'");
    spoil('ui/src/strings/zh-CN/guard.ts', '{{key}}', '{{keys}}');
    spoil('ui/src/strings/zh-CN/settings.ts', /.*'setting.appearance.theme'.*/, '');
    spoil('host/src/agent-text/prompts.ts', /removedLines: 'linhas.*/, '');

    const { status, stderr } = spawnSync(process.execPath, ['scripts/build.js'], { cwd: copy, encoding: 'utf8' });
    expect(status).toBe(1);
    expect(stderr.match(/^(ui|host)\/src.*/gm).sort()).toEqual([
      'host/src/agent-text, pt-BR: promptTexts.removedLines is missing',
      'ui/src/strings/pt-BR: guard.turnOn is missing',
      'ui/src/strings/pt-BR: guard.turnedOn is not in the English',
      'ui/src/strings/zh-CN: guard.droppedKey has the placeholders and code {{keys}}, where the English has {{key}}',
      'ui/src/strings/zh-CN: setting.appearance.theme is missing',
    ]);
  } finally {
    fs.rmSync(copy, { recursive: true });
  }
});
