import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Home } from '../home';
import { ancestorsOf, ruleAbove, type Confinement } from './confinement';
import { lstatOf } from './real-paths';

/** The files that a checkout's confined sessions have to themselves. They write here, so no link in it is followed. */
export class PrivateFiles {
  readonly root: string;
  readonly home: string;

  constructor(belay: Home, checkout: string) {
    const name = createHash('sha256').update(checkout).digest('hex').slice(0, 16);
    this.root = path.join(fs.realpathSync(belay.root), 'sandbox', name);
    this.home = path.join(this.root, 'home');
  }

  folder(name: string): string {
    const folder = path.join(this.root, name);
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    return folder;
  }

  /** What stands in for one of the user's paths: an empty folder, or a copy of the file. */
  standIn(real: string): string {
    if (lstatOf(real)?.isDirectory()) return this.folder(path.join('instead', real));
    const copy = path.join(this.folder(path.join('instead', path.dirname(real))), path.basename(real));
    this.refresh(real, copy);
    return copy;
  }

  copyToHome(original: string, name: string): void {
    if (fs.existsSync(original)) this.refresh(original, this.clearWayTo(name));
  }

  /** Clears what an earlier session left where a rule must now be put, such as a link in place of a folder. */
  makeRoom({ rules, home }: Confinement): void {
    this.folder('home');
    for (const rule of rules) {
      if (ruleAbove(rules, rule.path)?.path !== home) continue;
      const place = this.clearWayTo(path.relative(home, rule.path));
      const there = lstatOf(place);
      const fits =
        rule.access === 'link'
          ? there?.isSymbolicLink() && fs.readlinkSync(place) === rule.target
          : !there?.isSymbolicLink() && there?.isDirectory() === lstatOf(rule.path)?.isDirectory();
      if (there && !fits) this.setAside(place);
    }
  }

  /** For a system that cannot show one folder in the place of another. */
  linkInHome(name: string, target: string): void {
    const place = this.clearWayTo(name);
    if (lstatOf(place)?.isSymbolicLink()) fs.rmSync(place);
    else if (lstatOf(place)) this.setAside(place);
    fs.symlinkSync(target, place);
  }

  private refresh(original: string, copy: string): void {
    const there = lstatOf(copy);
    if (there?.isFile() && there.mtimeMs >= fs.statSync(original).mtimeMs) return;
    if (there?.isDirectory()) this.setAside(copy);
    const draft = path.join(this.root, 'draft');
    fs.copyFileSync(original, draft);
    fs.renameSync(draft, copy);
  }

  /** The place of a path in the private home, with only real folders on the way there. */
  private clearWayTo(name: string): string {
    const place = path.join(this.folder('home'), name);
    const way = ancestorsOf(place).filter((folder) => folder.length > this.home.length);
    for (const folder of way.reverse()) {
      if (lstatOf(folder)?.isDirectory() === false) this.setAside(folder);
      fs.mkdirSync(folder, { recursive: true });
    }
    return place;
  }

  private setAside(file: string): void {
    fs.renameSync(file, `${file}.${randomUUID().slice(0, 8)}.old`);
  }
}
