import fs from 'node:fs';
import path from 'node:path';
import { Repositories } from '../rig/repositories';

export const numbered = (count, word = 'line') =>
  Array.from({ length: count }, (_, index) => `${word} ${index + 1}\n`).join('');

/** Each would be misread by a shell, a pathspec, an option parser, or git's quoting. */
export const ODD_NAMES = [
  '-rf',
  '*.txt',
  ':(glob)*',
  '[ab].txt',
  'two  spaces.txt',
  'line\nbreak',
  'ملف/日本語 "é".txt',
];

let count = 0;

/** One checkout: its files, and the review operations on it. Without a folder it makes a new repository. */
export class Reviewer {
  constructor(belay, folder = belay.user.repository(`repository-${++count}`)) {
    this.belay = belay;
    this.path = folder;
    this.repos = new Repositories(belay);
  }

  git = (...args) => this.repos.git(this.path, '--literal-pathspecs', ...args);
  at = (file) => path.join(this.path, file);
  bytes = (file) => fs.readFileSync(this.at(file));
  text = (file) => this.bytes(file).toString('latin1');
  has = (file) => fs.lstatSync(this.at(file), { throwIfNoEntry: false }) !== undefined;

  write = (files) => Object.entries(files).forEach(([file, content]) => this.repos.write(this.path, file, content));
  edit = (file, from, to) => this.write({ [file]: this.bytes(file).toString().replace(from, to) });

  commit(files = {}) {
    this.write(files);
    this.git('add', '--all');
    this.git('commit', '--allow-empty', '-m', 'Work');
  }

  call = (name, input) => this.belay.call(`review.${name}`, { path: this.path, ...input });
  diff = (scope) => this.call('diff', { scope });
  file = async (name, scope) => (await this.diff(scope)).files.find((file) => file.path === name);

  /** Such as `a.txt +3 -1`, for each file. */
  summary = async (scope) =>
    (await this.diff(scope)).files.map((file) => `${file.path} +${file.added} -${file.removed}`);

  markAll = async () => this.call('mark', { files: (await this.diff('unreviewed')).files });
  revert = async (name, lines) => this.call('revert', { file: await this.file(name), lines });
}

/** One turn of a stub agent, with both of its snapshots stored. */
export async function stubTurn(belay, stub, work) {
  const stored = () => belay.call('snapshots.list', { session: stub.id });
  const { turns } = await belay.until(stub, { state: 'ready' });
  await stub.show('thinking');
  await belay.until(stub, { state: 'busy' });
  await stored();
  await work();
  await stub.show('> ');
  await belay.until(stub, { turns: turns + 1 });
  await stored();
}
