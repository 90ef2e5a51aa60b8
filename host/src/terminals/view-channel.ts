import { messageOf, viewMessageSchemas, type ViewEvent, type ViewMessages } from '@belay/sdk';
import { describeIssues } from '../base';
import type { View } from './view';
import type { Views } from './views';

type ViewHandlers = { [Name in keyof ViewMessages]: (message: ViewMessages[Name]) => void };

/** The views of one socket: checks each message and passes it on. */
export class ViewChannel {
  private readonly open = new Map<number, View>();

  constructor(
    private readonly views: Views,
    /** With `keepSize`, none of its views can resize a terminal, whatever it asks for. */
    private readonly client: { windowId: string; keepSize: boolean },
    private readonly send: (view: number, event: ViewEvent) => void,
  ) {}

  private readonly handlers: ViewHandlers = {
    'view:open': (message) => {
      this.handlers['view:close'](message);
      const { windowId, keepSize } = this.client;
      const wish = keepSize ? { ...message, keepSize } : message;
      this.open.set(
        message.view,
        this.views.open(windowId, wish, (event) => this.send(message.view, event)),
      );
    },
    'view:close': ({ view }) => {
      this.withView(view, (open) => this.views.close(open));
      this.open.delete(view);
    },
    'view:fit': ({ view, size, take = false }) => this.withView(view, (open) => this.views.fit(open, size, take)),
    'view:input': ({ view, data, binary }) => this.withView(view, (open) => this.views.input(open, data, binary)),
    'view:ack': ({ view, length }) => this.open.get(view)?.acknowledge(length),
  };

  receive<Name extends keyof ViewMessages>(name: Name, raw: unknown): void {
    try {
      const parsed = viewMessageSchemas[name].safeParse(raw);
      if (!parsed.success) throw new Error(`Bad ${name}: ${describeIssues(parsed.error)}.`);
      this.handlers[name](parsed.data as ViewMessages[Name]);
    } catch (error) {
      this.send(Number((raw as { view?: unknown } | null)?.view), { type: 'refused', message: messageOf(error) });
    }
  }

  close(): void {
    for (const view of this.open.values()) this.views.close(view);
    this.open.clear();
  }

  private withView(id: number, use: (view: View) => void): void {
    const view = this.open.get(id);
    if (view) use(view);
  }
}
