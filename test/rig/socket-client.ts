import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { io } from 'socket.io-client';
import { whenever } from './waiting';

/** A window without a page: it follows the workspace, opens views and reconnects by itself. */
export class SocketClient extends EventEmitter {
  workspace = undefined;
  sessions = new Map();
  checkouts = new Map();
  /** Every change that has arrived, in order. */
  changes = [];
  lastView = 0;

  constructor(url, token, { windowId = randomUUID() } = {}) {
    super();
    this.setMaxListeners(0);
    const auth = { token, windowId, kind: 'window' };
    this.socket = io(url, {
      auth,
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelay: 50,
      reconnectionDelayMax: 200,
    });
    this.socket.on('workspace', (workspace) => {
      this.workspace = workspace;
      this.sessions = new Map(workspace.sessions.map((session) => [session.id, session]));
      this.checkouts = new Map(workspace.checkouts.map((checkout) => [checkout.path, checkout]));
      this.emit('update');
    });
    this.socket.on('change', (change) => {
      this.changes.push(change);
      if (change.type === 'replaced') Object.assign(this.workspace, change.parts);
      if (change.type === 'sessionChanged') this.sessions.set(change.session.id, change.session);
      if (change.type === 'checkoutChanged') this.checkouts.set(change.checkout.path, change.checkout);
      if (change.type === 'checkoutRemoved') this.checkouts.delete(change.path);
      if (change.type === 'sessionForgotten') this.sessions.delete(change.id);
      this.emit('update');
    });
    this.socket.on('disconnect', () => (this.workspace = undefined));
  }

  when(check, describeFailure = () => `The workspace never passed: ${check}`) {
    return whenever(this, 'update', () => this.workspace && check(this), describeFailure);
  }

  /** `events` collects what the view is sent. With `acknowledge: false` it is a viewer that has stalled. */
  view(session, { size = { cols: 80, rows: 24 }, claim = false, history = 0, acknowledge = true } = {}) {
    const id = ++this.lastView;
    const send = (name, message = {}) => this.socket.emit(`view:${name}`, { view: id, ...message });
    const view = Object.assign(new EventEmitter(), { events: [], send });
    const receive = (forView, event) => {
      if (forView !== id) return;
      view.events.push(event);
      if (acknowledge && event.data) send('ack', { length: event.data.length });
      view.emit('event', event);
    };
    this.socket.on('view', receive);
    send('open', { session, size, claim, history });
    return Object.assign(view, {
      when: (check) =>
        whenever(
          view,
          'event',
          () => check(view.events),
          () => `The view never passed: ${check}`,
        ),
      close: () => {
        send('close');
        this.socket.off('view', receive);
      },
    });
  }

  close() {
    this.socket.close();
  }
}
