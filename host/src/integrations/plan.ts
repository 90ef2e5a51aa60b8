import { createHash } from 'node:crypto';
import { BelayError, codeOf, messageOf, type ConfigEntry } from '@belay/sdk';
import { z } from 'zod';
import { readUtf8IfPresent } from '../base';
import { JsonDocument } from '../json';
import { missingFolders, targetOf, type ConfigChange } from './config-files';
import { applyEdit, editFor, editSchema, isSameEdit, nameOf, undoEdit, type Edit } from './edits';

/** What Belay has done to one file. It holds no copy of the file, which may have secrets in it. */
export const receiptSchema = z.object({
  file: z.string(),
  createdFile: z.boolean(),
  createdFolders: z.array(z.string()),
  /** Of the data that the file held before. */
  fingerprint: z.string(),
  edits: z.array(editSchema),
});
export type Receipt = z.output<typeof receiptSchema>;

export interface Plan {
  changes: ConfigChange[];
  /** What is on record once the changes are made. */
  receipts: Receipt[];
  notices: string[];
}

interface FilePlan extends ConfigChange {
  receipt?: Receipt;
  kept: Edit[];
}

export const digestOf = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('hex');

const fingerprintOf = (document: JsonDocument) => digestOf(document.value ?? {});

function undo(text: string, edits: readonly Edit[]) {
  const document = new JsonDocument(text);
  return { document, kept: edits.toReversed().filter((edit) => !undoEdit(document, edit)) };
}

function planRemoval(path: string, { file, createdFile, fingerprint, edits }: Receipt): FilePlan {
  const before = readUtf8IfPresent(path);
  if (before === null) return { path, before, after: null, kept: [] };
  const whole = undo(before, edits);
  const withoutRequired = edits.filter(({ kind }) => kind !== 'ensure');
  const { document, kept } = fingerprintOf(whole.document) === fingerprint ? whole : undo(before, withoutRequired);
  // A file that has since become a link to another is the user's.
  const goes = createdFile && path === file && document.text.trim() === '';
  const isEmptied = createdFile && !goes && !document.find([]);
  if (isEmptied) document.addRoot();
  return { path, before, after: goes ? null : document.text, kept };
}

function planAddition(path: string, wanted: readonly Edit[], earlier: Receipt | undefined): FilePlan {
  const before = readUtf8IfPresent(path);
  const isOutdated = (edit: Edit) => edit.kind !== 'container' && !wanted.some((each) => isSameEdit(each, edit));
  const { document, kept } = undo(before ?? '', earlier?.edits.filter(isOutdated) ?? []);
  const base = (before !== null && earlier) || {
    file: path,
    createdFile: before === null,
    createdFolders: [...missingFolders(path), ...(earlier?.createdFolders ?? [])],
    fingerprint: fingerprintOf(document),
    edits: [],
  };
  const made = wanted.flatMap((edit) => applyEdit(document, edit));
  const standing = base.edits.filter((edit) => !isOutdated(edit) && !made.some((each) => isSameEdit(each, edit)));
  const edits = [...standing, ...made];
  return { path, before, after: document.text, kept, receipt: edits.length > 0 ? { ...base, edits } : undefined };
}

function about<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    const why = codeOf(cause) ? `it cannot be read (${codeOf(cause)})` : messageOf(cause);
    const message = `Belay cannot edit ${file}: ${why}. Nothing was changed. Mend the file and try again.`;
    throw new BelayError('invalid_input', message, { cause });
  }
}

/** What it takes to go from what is on record to exactly these entries. No entries is a removal. It writes nothing. */
export function planFor(entries: readonly ConfigEntry[], receipts: readonly Receipt[]): Plan {
  const locate = (file: string) => about(file, () => targetOf(file));
  const earlier = new Map(receipts.map((receipt) => [locate(receipt.file), receipt]));
  const wanted = new Map<string, Edit[]>();
  for (const entry of entries) {
    const path = locate(entry.file);
    wanted.set(path, [...(wanted.get(path) ?? []), editFor(entry)]);
  }

  const files = [
    ...[...wanted].map(([path, edits]) => about(path, () => planAddition(path, edits, earlier.get(path)))),
    ...[...earlier].flatMap(([path, receipt]) =>
      wanted.has(path) ? [] : about(path, () => planRemoval(path, receipt)),
    ),
  ];
  return {
    changes: files.flatMap(({ path, before, after }) => (before === after ? [] : { path, before, after })),
    receipts: files.flatMap(({ receipt }) => receipt ?? []),
    notices: files.flatMap(({ path, kept }) =>
      kept.map(({ at }) => `${nameOf(at)} in ${path} was edited after Belay set it, so it stays.`),
    ),
  };
}
