import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { fingerprintOf, stampOf } from '../base';

/** The installed package: its version and the place of each built part. */
export class Installation {
  constructor(readonly root: string) {}

  /** Every bundle lies one folder below `dist`, so the package's root is the same distance from each. */
  static ofThisBundle(): Installation {
    return new Installation(path.resolve(fileURLToPath(import.meta.url), '../../..'));
  }

  readonly bin = path.join(this.root, 'host', 'bin', 'belay.js');
  readonly host = path.join(this.root, 'dist', 'host', 'host.js');
  readonly keeper = path.join(this.root, 'dist', 'host', 'keeper.js');
  readonly pluginProbe = path.join(this.root, 'dist', 'host', 'plugin-probe.js');
  readonly programWorker = path.join(this.root, 'dist', 'host', 'program-worker.js');
  readonly scanWorker = path.join(this.root, 'dist', 'host', 'scan-worker.js');
  readonly plugins = path.join(this.root, 'dist', 'plugins');
  readonly sdkTypes = path.join(this.root, 'dist', 'sdk', 'types.d.ts');
  readonly ui = path.join(this.root, 'dist', 'ui');
  /** What a running host and its windows have loaded. The page names the window's other files by their content. */
  private readonly loaded = [path.join(this.root, 'package.json'), this.host, path.join(this.ui, 'index.html')];

  /** Tells two builds apart, also of one version. */
  get build(): string | undefined {
    return fingerprintOf(this.loaded.filter((file) => file === this.host || fs.existsSync(file)));
  }

  /** While this is the same, so is `build`. */
  get stamp(): string {
    return stampOf(this.loaded);
  }

  get version(): string {
    return (JSON.parse(fs.readFileSync(path.join(this.root, 'package.json'), 'utf8')) as { version: string }).version;
  }
}
