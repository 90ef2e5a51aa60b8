import type { ConversationEntry, ConversationRung, StoredConversation } from '@belay/sdk';
import { readLineFile, type FilePlace } from '../../scanning';

/** Reading a conversation on from where the last reading ended, in parts of bounded size. */

export interface Bookmark {
  /** The plugin's own. */
  state?: unknown;
  /** For a transcript: the files that are still to be read before it, and the place in the file at hand. */
  earlier?: string[];
  place?: FilePlace;
}

export interface Part {
  entries: ConversationEntry[];
  /** What was read before no longer counts. */
  anew: boolean;
  damaged: boolean;
  bookmark: Bookmark;
}

type Parts = AsyncGenerator<Part, void>;
type Rung<Name extends keyof ConversationRung> = ConversationRung & Required<Pick<ConversationRung, Name>>;

async function* storeParts({ read }: Rung<'read'>, stored: StoredConversation, from?: Bookmark): Parts {
  for (let bookmark = from, more = true; more;) {
    const part = await read(stored, bookmark?.state);
    const anew = !bookmark || part.anew === true;
    bookmark = { state: part.state };
    more = part.more === true;
    yield { entries: part.entries, anew, damaged: Boolean(part.unknown), bookmark };
  }
}

async function* transcriptParts(rung: Rung<'parse'>, stored: StoredConversation, from?: Bookmark): Parts {
  const start: Bookmark = from ?? (await rung.begin?.(stored)) ?? {};
  const { earlier = [] } = start;
  let { state, place: resumed } = start;
  let anew = !from;
  for (const [at, file] of [...earlier, stored.file].entries()) {
    for (const { records, fromStart, skipped, place } of readLineFile(file, resumed, rung.markers ?? [])) {
      // The file has been cut short or replaced.
      if (fromStart && resumed?.offset) return yield* transcriptParts(rung, stored);
      const part = records.length > 0 ? await rung.parse(records, state, stored) : { entries: [], state };
      state = part.state;
      const damaged = skipped.corrupt + skipped.tooLong + (part.unknown ?? 0) > 0;
      yield { entries: part.entries, anew, damaged, bookmark: { state, earlier: earlier.slice(at), place } };
      anew = false;
    }
    resumed = undefined;
  }
}

export function partsOf(rung: ConversationRung, stored: StoredConversation, from?: Bookmark): Parts {
  const { read, parse } = rung;
  if (read) return storeParts({ ...rung, read }, stored, from);
  if (parse) return transcriptParts({ ...rung, parse }, stored, from);
  throw new Error('Its plugin lists conversations, but has neither `parse` nor `read`.');
}
