import type { ZodType } from 'zod';
import type { ActivityContext, ActivityEvent } from './activity';
import { parseJson } from './payloads';
import type { Files } from './services';

/** For `poll`: following a log of JSON lines that a CLI keeps. */

/** How far a log has been read. Keep it in `memory`. */
export interface LogPlace {
  offset: number;
  /** A line was skipped, and that has not been told yet. */
  skipped?: boolean;
}

/**
 * The lines that were added since `place`, which it moves on. A line that does not fit the schema is skipped, and
 * the next call throws for it: that shows in `belay explain`, and costs none of the lines around it.
 */
export async function readJsonLines<Line>(
  files: Files,
  file: string,
  place: LogPlace,
  schema: ZodType<Line>,
): Promise<Line[]> {
  if (place.skipped) {
    delete place.skipped;
    throw new Error(`A line of ${file} was not understood, and was skipped.`);
  }
  const lines: Line[] = [];
  for (let read; (read = await files.readLines(file, place.offset))?.lines.length; place.offset = read.offset) {
    for (const line of read.lines.map((text) => parseJson(text, schema))) {
      if (line === undefined) place.skipped = true;
      else lines.push(line);
    }
  }
  return lines;
}

/**
 * For a CLI whose terminal tells of each turn, and whose log only adds detail. The log may be read before or after
 * the terminal has spoken, so this leaves out whatever is over already, which would be counted as a second turn.
 */
export function stillCurrent(events: readonly ActivityEvent[], { inTurn, work }: ActivityContext): ActivityEvent[] {
  const lastEnd = events.findLastIndex(({ type }) => type === 'turnEnded');
  const lastStart = events.findLastIndex(({ type }) => type === 'working');
  const endsTool = (later: ActivityEvent, id: string | undefined) =>
    later.type === 'toolEnded' && (later.id === undefined || later.id === id);
  return events.filter((event, at) => {
    switch (event.type) {
      case 'working':
        return at > lastEnd;
      case 'toolStarted':
        return at > lastEnd && !events.slice(at).some((later) => endsTool(later, event.id));
      case 'turnEnded':
        // The terminal may have taken an interrupt for an ordinary end, so that is worth telling late.
        return at === lastEnd && at > lastStart && (inTurn || work?.ongoing || event.outcome === 'interrupted');
      default:
        return true;
    }
  });
}
