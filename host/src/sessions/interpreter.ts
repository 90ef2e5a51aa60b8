import { activityEventSchema, messageOf, parseStatusReport, screenOf, usualMeaning } from '@belay/sdk';
import type { ActivityEvent, Report, Screen, ScreenFrame, ActivityContext } from '@belay/sdk';
import { z } from 'zod';
import { describeIssues } from '../base';
import type { StatusEntry } from '../keeper';
import type { Kernel } from '../kernel';
import type { Finding } from './apply-findings';

/** The event under which any script reports in Belay's own terms, with no plugin in between. */
export const OWN_EVENT = 'belay';
const ownPayload = z.object({ events: z.array(activityEventSchema) });

/** A change this soon after a keystroke is its echo. */
const ECHO_MS = 300;

const note = (at: number, text: string): Finding[] => [{ source: 'note', at, text }];
const asEvidence = (at: number, events: readonly ActivityEvent[]) =>
  events.map((event): Finding => ({ source: 'activity', at, event }));

/** Asks one provider's rungs what raw signs mean. A failure costs that one reading and leaves a note. */
export class Interpreter {
  private terminalTitle = '';
  private conversationTitle = '';

  constructor(
    private readonly kernel: Kernel,
    private readonly provider: string,
  ) {}

  screen(frame: ScreenFrame, { at, typedAt }: { at: number; typedAt: number }): Finding[] {
    const unread = {
      source: 'screen',
      at,
      verdict: null,
      blank: !frame.rows.some(Boolean),
      echo: at - typedAt < ECHO_MS,
    } as const;
    const screen = screenOf(frame);
    const told = [...this.title(frame.title, at), ...this.measure(screen, at)];
    try {
      return [
        ...told,
        { ...unread, verdict: this.kernel.hooks.readiness.read.get(this.provider)?.call(screen) ?? null },
      ];
    } catch (error) {
      return [...told, ...note(at, messageOf(error)), unread];
    }
  }

  status({ body, at }: StatusEntry): Finding[] {
    const report = parseStatusReport(body);
    if (!report) return note(at, 'An OSC 7501 report had no state.');
    try {
      const usual = usualMeaning(report);
      const { value: meaning } = this.kernel.hooks.readiness.status.get(this.provider)?.call(report, usual) ?? {
        value: usual,
      };
      return meaning ? [{ source: 'status', at, meaning }] : [];
    } catch (error) {
      return note(at, messageOf(error));
    }
  }

  async report(read: () => Promise<Report>, at: number, session: ActivityContext): Promise<Finding[]> {
    try {
      const report = await read();
      if (report.event === OWN_EVENT) {
        const parsed = ownPayload.safeParse(report.payload);
        if (!parsed.success) throw new Error(describeIssues(parsed.error));
        return asEvidence(at, parsed.data.events);
      }
      const events = await this.kernel.hooks.activity.parse.get(this.provider)?.promise(report, session);
      return events
        ? asEvidence(at, events)
        : note(at, `A report${report.event ? ` of ${report.event}` : ''} was not recognised.`);
    } catch (error) {
      return note(at, `A report was skipped: ${messageOf(error)}`);
    }
  }

  get polls(): boolean {
    return this.kernel.hooks.activity.poll.get(this.provider) !== undefined;
  }

  async poll(at: number, session: ActivityContext): Promise<Finding[]> {
    try {
      return asEvidence(at, (await this.kernel.hooks.activity.poll.get(this.provider)?.promise(session)) ?? []);
    } catch (error) {
      return note(at, messageOf(error));
    }
  }

  private measure(screen: Screen, at: number): Finding[] {
    try {
      const measurement = this.kernel.hooks.readiness.measure.get(this.provider)?.call(screen);
      return measurement ? asEvidence(at, [{ type: 'measured', ...measurement }]) : [];
    } catch (error) {
      return note(at, messageOf(error));
    }
  }

  private title(terminalTitle: string, at: number): Finding[] {
    if (terminalTitle === this.terminalTitle) return [];
    this.terminalTitle = terminalTitle;
    try {
      const title = this.kernel.hooks.readiness.title.get(this.provider)?.call(terminalTitle) ?? '';
      if (title === this.conversationTitle) return [];
      this.conversationTitle = title;
      return title ? asEvidence(at, [{ type: 'titleChanged', title }]) : [];
    } catch (error) {
      return note(at, messageOf(error));
    }
  }
}
