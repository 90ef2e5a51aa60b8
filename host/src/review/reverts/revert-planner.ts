import { BelayError, GIT_MODES, type DrawnFile, type FileVersion, type LineChoice } from '@belay/sdk';
import pLimit from 'p-limit';
import { inject, singleton } from 'tsyringe';
import { Blobs, checkNameable, entriesOf, linesOf, MAX_TEXT_BYTES } from '../../diffs';
import { Conversions, withCrlf, type Conversion } from './conversions';
import { checkTwoNames, isSame, MAX_REVERT_BYTES, readEntry, tooLargeError, type Entry, type Step } from './disk';
import { revertLines } from './revert-lines';

const CONCURRENT_FILES = 4;

/** A path as a diff drew it, and as it was before. */
interface Target {
  path: string;
  drawn: FileVersion;
  wanted: FileVersion;
}

export interface Plan {
  steps: Step[];
  /** Paths that hold neither what was drawn nor what was there before. */
  moved: string[];
}

const isExecutable = (version: FileVersion) => version?.mode === GIT_MODES.executable;

function checkRevertible(files: readonly DrawnFile[]): void {
  checkNameable(files.flatMap(entriesOf).map(({ path }) => path));
  const nested = files.find(({ before, after }) => [before?.mode, after?.mode].includes(GIT_MODES.submodule));
  if (nested) throw new BelayError('unsupported', `${nested.path} is a repository of its own. Use git in it.`);
}

function targetsOf({ path, oldPath, before, after }: DrawnFile): Target[] {
  if (oldPath === null) return [{ path, drawn: after, wanted: before }];
  return [
    { path, drawn: after, wanted: null },
    { path: oldPath, drawn: null, wanted: before },
  ];
}

/** Works out the bytes that a revert would leave. It changes nothing. */
@singleton()
export class RevertPlanner {
  private readonly limit = pLimit(CONCURRENT_FILES);

  constructor(
    @inject(Blobs) private readonly blobs: Blobs,
    @inject(Conversions) private readonly conversions: Conversions,
  ) {}

  async wholeFiles(checkout: string, files: readonly DrawnFile[]): Promise<Plan> {
    checkRevertible(files);
    for (const { oldPath, path } of files) if (oldPath !== null) await checkTwoNames(checkout, oldPath, path);
    const sizes = await this.blobs.sizesOf(
      checkout,
      files.flatMap(({ before }) => before?.id ?? []),
    );
    const large = files.find(({ before }) => (sizes.get(before?.id ?? '') ?? 0) > MAX_REVERT_BYTES);
    if (large) throw tooLargeError(large.path);

    const planOne = async (target: Target): Promise<Plan> => {
      const { path, drawn, wanted } = target;
      const from = await readEntry(checkout, path);
      const conversion = await this.conversions.between(checkout, path, from, drawn);
      if (conversion)
        return { steps: [{ path, from, to: await this.restored(checkout, target, from, conversion) }], moved: [] };
      return { steps: [], moved: (await this.conversions.between(checkout, path, from, wanted)) ? [] : [path] };
    };
    const plans = await Promise.all(files.flatMap(targetsOf).map((target) => this.limit(planOne, target)));
    const steps = plans
      .flatMap((plan) => plan.steps)
      .filter(({ from, to }) => !isSame(from, to) || from?.mode !== to?.mode);
    return { steps, moved: plans.flatMap(({ moved }) => moved) };
  }

  async someLines(checkout: string, file: DrawnFile, choice: LineChoice): Promise<Plan & { lines: number }> {
    checkRevertible([file]);
    const { path, before, after } = file;
    const from = await readEntry(checkout, path);
    const conversion = await this.conversions.between(checkout, path, from, after);
    if (!conversion) return { steps: [], moved: [path], lines: 0 };
    const largest = await this.blobs.largestOf(
      checkout,
      [before, after].flatMap((version) => version?.id ?? []),
    );
    if (conversion === 'filter' || largest > MAX_TEXT_BYTES || [before?.mode, after?.mode].includes(GIT_MODES.link))
      throw new BelayError('unsupported', `${path} is a link, too large, or filtered by git. Revert the whole file.`);

    const stored = await this.blobs.read(checkout, before?.id);
    const { ignoreWhitespace } = choice;
    const { text, count } = revertLines(
      {
        before: linesOf((conversion === 'crlf' ? withCrlf(stored) : stored).toString('latin1')),
        after: linesOf(from?.bytes.toString('latin1') ?? ''),
        edits: await this.blobs.edits(checkout, { before: before?.id, after: after?.id, ignoreWhitespace }),
      },
      choice,
    );
    if (count === 0)
      throw new BelayError('invalid_input', 'None of those lines has changed. Choose added or removed lines.');
    const mode = from?.mode ?? (await this.conversions.permissions(checkout, null, isExecutable(before)));
    // A new file goes with its last line.
    const to: Entry = text === '' && !before ? null : { kind: 'file', bytes: Buffer.from(text, 'latin1'), mode };
    return { steps: [{ path, from, to }], moved: [], lines: count };
  }

  private async restored(
    checkout: string,
    { path, drawn, wanted }: Target,
    from: Entry,
    conversion: Conversion,
  ): Promise<Entry> {
    if (!wanted) return null;
    const bytes = await this.conversions.checkedOut(checkout, path, wanted);
    if (wanted.mode === GIT_MODES.link) return { kind: 'link', bytes, mode: 0o777 };
    const keepsMode = from && drawn?.mode === wanted.mode;
    const mode = keepsMode ? from.mode : await this.conversions.permissions(checkout, from, isExecutable(wanted));
    return {
      kind: 'file',
      bytes: await this.withEndingsOf(from, conversion, bytes, () => this.blobs.read(checkout, wanted.id)),
      mode,
    };
  }

  /** The file keeps the line ends that it has on disk, whichever a checkout would give it. */
  private async withEndingsOf(
    from: Entry,
    conversion: Conversion,
    checkedOut: Buffer,
    readStored: () => Promise<Buffer>,
  ): Promise<Buffer> {
    // With `text=auto`, git takes CRLF out and does not put it back.
    if (conversion === 'crlf') return checkedOut.includes(0) ? checkedOut : withCrlf(checkedOut);
    if (conversion === 'filter' || !from?.bytes.includes('\n') || !checkedOut.includes('\r\n')) return checkedOut;
    const stored = await readStored();
    return withCrlf(stored).equals(checkedOut) ? stored : checkedOut;
  }
}
