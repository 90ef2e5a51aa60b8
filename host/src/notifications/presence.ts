import type { ParsedInputOf } from '@belay/sdk';
import { singleton } from 'tsyringe';
import { Emitter } from '../base';

type Report = ParsedInputOf<'notifications.watch'>;

/** Which windows are open, and what someone is looking at. */
@singleton()
export class Presence {
  private readonly changed = new Emitter<string>();
  /** Gives a session that is watched, or has just stopped being so. */
  readonly onChanged = this.changed.listen;

  /** By connection. The window that had the focus last comes last. */
  private readonly windows = new Map<AbortSignal, Report>();

  report(report: Report, connection: AbortSignal): void {
    if (connection.aborted) return;
    if (!this.windows.has(connection)) connection.addEventListener('abort', () => this.replace(connection));
    this.replace(connection, report);
  }

  isWatched(session: string): boolean {
    return [...this.windows.values()].some(({ focused, sessions }) => focused && sessions.includes(session));
  }

  /** The window where the user is most likely to be. */
  foremost(): string | null {
    const reports = [...this.windows.values()];
    return (reports.findLast(({ focused }) => focused) ?? reports.at(-1))?.window ?? null;
  }

  private replace(connection: AbortSignal, report?: Report): void {
    const before = this.windows.get(connection);
    if (!report || report.focused) this.windows.delete(connection);
    if (report) this.windows.set(connection, report);
    const watched = [before, report].flatMap((each) => (each?.focused ? each.sessions : []));
    for (const session of new Set(watched)) this.changed.emit(session);
  }
}
