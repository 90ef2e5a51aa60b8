import fs from 'node:fs';
import path from 'node:path';
import { installIn } from '../upkeep/installed';

/** Gives a Belay an installation of its own, whose host and keeper see a clock that can jump. */
export class Clock {
  jumps = [];

  constructor(belay) {
    const root = installIn(belay, belay.user.folder('installed'));
    const bundles = path.join(root, 'dist/host');
    fs.copyFileSync(new URL('./jumping-clock.js', import.meta.url), path.join(bundles, 'jumping-clock.js'));
    for (const bundle of ['host.js', 'keeper.js'])
      fs.appendFileSync(path.join(bundles, bundle), "import './jumping-clock.js';\n");
    this.file = path.join(bundles, 'jumps.json');
    this.jump(0);
  }

  get offsetMs() {
    return this.jumps.reduce((sum, { byMs }) => sum + byMs, 0);
  }

  jump(byMs) {
    this.jumps.push({ at: Date.now(), byMs });
    fs.writeFileSync(`${this.file}.tmp`, JSON.stringify(this.jumps));
    fs.renameSync(`${this.file}.tmp`, this.file);
  }
}
