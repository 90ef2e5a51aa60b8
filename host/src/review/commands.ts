import path from 'node:path';
import { BelayError, inBatches, type DiffScope, type ReviewFile } from '@belay/sdk';
import { InvalidArgumentError } from '@commander-js/extra-typings';
import { checkoutNamed, IN_CHECKOUT, table, type Cli } from '../cli';

function parseTurn(text: string): number | 'last' {
  if (text === 'last') return text;
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a turn, counted from 1, or "last".');
}

function scopeOf({
  turn,
  branch,
  unreviewed,
}: {
  turn?: number | 'last';
  branch?: true;
  unreviewed?: true;
}): DiffScope {
  const chosen = [turn && { turn }, branch && ('branch' as const), unreviewed && ('unreviewed' as const)].filter(
    Boolean,
  );
  if (chosen.length > 1) throw new BelayError('usage', 'Give only one of --turn, --branch and --unreviewed.');
  return chosen[0] || 'uncommitted';
}

/** A table would turn a tab or a second space into one space, and so show another name. */
const nameOf = (file: string) =>
  /\p{Cc}|\s\s|^\s|\s$/u.test(file) ? JSON.stringify(file).replace(/(?<= ) /g, '\\u0020') : file;

function rowOf({ status, path, oldPath, added, removed, binary }: ReviewFile): string[] {
  const name = oldPath === null ? nameOf(path) : `${nameOf(oldPath)} → ${nameOf(path)}`;
  return [status, binary ? 'binary' : `+${added} -${removed}`, name];
}

export function addReviewCommands(cli: Cli): void {
  cli
    .command('diff', "List a checkout's uncommitted changes, untracked files included, or those of another scope")
    .argument('[S]', IN_CHECKOUT)
    .option('--turn <N|last>', 'what changed in the checkout during one turn', parseTurn)
    .option('--branch', 'the branch against its base')
    .option('--unreviewed', 'what has not been marked as reviewed')
    .action(async (session, options) => {
      const { files, notices } = await cli.call('review.diff', { ...checkoutNamed(session), scope: scopeOf(options) });
      const listed = files.map(({ path, oldPath, status, added, removed }) => ({
        path,
        oldPath,
        status,
        added,
        removed,
      }));
      const nothing = options.unreviewed ? 'Everything has been reviewed.' : 'Nothing has changed.';
      cli.print({ files: listed }, files.length > 0 ? table(files.map(rowOf)) : nothing, notices);
    });

  cli
    .command('reviewed', "Mark a checkout's unreviewed files as reviewed, as they are now")
    .argument('[S]', IN_CHECKOUT)
    .argument('[FILE...]', 'paths as `belay diff` lists them (default: all)')
    .action(async (session, names) => {
      const place = checkoutNamed(session);
      const wanted = new Set(names.map((name) => path.normalize(name)));
      const { files: all, notices } = await cli.call('review.diff', { ...place, scope: 'unreviewed' });
      const unknown = [...wanted].find((name) => !all.some((file) => file.path === name));
      if (unknown !== undefined)
        throw new BelayError(
          'not_found',
          `${nameOf(unknown)} has nothing unreviewed. \`belay diff --unreviewed\` lists what has.`,
        );
      const files = all.filter((file) => wanted.size === 0 || wanted.has(file.path));
      for (const batch of inBatches(files)) await cli.call('review.mark', { ...place, files: batch });
      const paths = files.map((file) => file.path);
      cli.print({ paths }, `Marked ${paths.length === 1 ? '1 file' : `${paths.length} files`} as reviewed.`, notices);
    });
}
