import { isDeepStrictEqual } from 'node:util';
import type { ConfigEntry } from '@belay/sdk';
import type { Node } from 'jsonc-parser';
import { z } from 'zod';
import { valueOf, type JsonDocument } from '../json';

/** One thing that Belay put into a file, with what it takes to undo it. */
export const editSchema = z.object({
  kind: z.enum(['container', 'set', 'add', 'ensure']),
  at: z.array(z.string()),
  value: z.unknown(),
  /** The text of the value that it replaced. */
  replaced: z.string().optional(),
  /** The text of the object or list that it went into, if that was empty. */
  empty: z.string().optional(),
});
export type Edit = z.output<typeof editSchema>;

const BLANK_CONTAINER = /^.\s*.$/;

export const nameOf = (at: readonly string[]) => (at.length > 0 ? `"${at.join('.')}"` : 'its top level');

export function editFor(entry: ConfigEntry): Edit {
  const at = [...entry.at];
  if ('set' in entry) return { kind: 'set', at, value: entry.set };
  return 'add' in entry ? { kind: 'add', at, value: entry.add } : { kind: 'ensure', at, value: entry.ensure };
}

export const isSameEdit = (a: Edit, b: Edit) => isDeepStrictEqual([a.kind, a.at, a.value], [b.kind, b.at, b.value]);

const holds = (node: Node, { value }: Edit) => isDeepStrictEqual(valueOf(node), value);

function append(document: JsonDocument, edit: Edit): Edit {
  const isItem = edit.kind === 'add';
  const place = isItem ? edit.at : edit.at.slice(0, -1);
  const container = document.find(place);
  if (container?.type !== (isItem ? 'array' : 'object'))
    throw new Error(`${nameOf(place)} is not ${isItem ? 'a list' : 'an object'}`);
  const text = document.textOf(container);
  document.append(container, isItem ? undefined : edit.at.at(-1), edit.value);
  return BLANK_CONTAINER.test(text) ? { ...edit, empty: text } : edit;
}

/** Makes the document hold what is wanted. Returns what that took, which is nothing if it already did. */
export function applyEdit(document: JsonDocument, wanted: Edit): Edit[] {
  const made: Edit[] = [];
  if (!document.find([])) {
    document.addRoot();
    made.push({ kind: 'container', at: [], value: {} });
  }
  const depth = wanted.at.length - (wanted.kind === 'add' ? 0 : 1);
  for (let length = 1; length <= depth; length++) {
    const at = wanted.at.slice(0, length);
    const value = length === wanted.at.length ? [] : {};
    if (!document.find(at)) made.push(append(document, { kind: 'container', at, value }));
  }

  const node = document.find(wanted.at);
  if (wanted.kind === 'add') {
    if (node?.type !== 'array' || !node.children?.some((item) => holds(item, wanted)))
      made.push(append(document, wanted));
  } else if (!node) {
    made.push(append(document, wanted));
  } else if (wanted.kind === 'set' && !holds(node, wanted)) {
    made.push({ ...wanted, replaced: document.textOf(node) });
    document.replace(node, wanted.value);
  }
  return made;
}

/** Takes an edit back. False when the user has since made the value their own, which then stays. */
export function undoEdit(document: JsonDocument, edit: Edit): boolean {
  const found = document.find(edit.at);
  const isItem = edit.kind === 'add';
  const node = isItem ? found?.children?.findLast((item) => item.type !== 'property' && holds(item, edit)) : found;
  if (!node) return true;
  if (!holds(node, edit)) return edit.kind !== 'set';
  if (edit.kind === 'container' && !BLANK_CONTAINER.test(document.textOf(node))) return true;

  if (edit.replaced !== undefined) document.replaceText(node, edit.replaced);
  else if (node.parent) document.remove(node);
  else document.removeRoot(node);

  const container = document.find(isItem ? edit.at : edit.at.slice(0, -1));
  if (edit.empty && container && BLANK_CONTAINER.test(document.textOf(container)))
    document.replaceText(container, edit.empty);
  return true;
}
