import type { TerminalSize, ViewEvent, ViewMessages } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Emitter, PASTE_END } from '../base';
import { Cores } from '../cores';
import { inputKind, KeeperLink } from '../keeper';
import { Sessions, SessionTable, type SessionRecord } from '../sessions';
import { SizeHolders } from './size-holders';
import { liveTerminal, View } from './view';

/** Who looks at one session. */
interface Audience {
  views: Set<View>;
  sizes: SizeHolders;
}

export interface ViewInput {
  view: View;
  record: SessionRecord;
  data: string;
  binary: boolean | undefined;
}

/** All open views: what each is sent, whose input counts, and who sets each terminal's size. */
@singleton()
export class Views {
  private readonly typed = new Emitter<string>();
  /** Gives the session in which a person has pressed a key. */
  readonly onTyped = this.typed.listen;
  private readonly pasted = new Emitter<string>();
  /** Follows `onTyped` where that was the end of a paste. */
  readonly onPasted = this.pasted.listen;

  private readonly audiences = new Map<string, Audience>();
  private diverts: (input: ViewInput) => boolean = () => false;

  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(SessionTable) private readonly table: SessionTable,
    @inject(KeeperLink) private readonly keeper: KeeperLink,
    @inject(Cores) cores: Cores,
  ) {
    this.onTyped(() => cores.noteKey());
    sessions.onChanged(({ id }) => this.audiences.has(id) && this.refresh(id));
    sessions.onRemoved((id) => {
      for (const view of this.audiences.get(id)?.views ?? []) view.close();
      this.audiences.delete(id);
    });
  }

  open(
    windowId: string,
    { session, size, claim, history, keepSize = false }: ViewMessages['view:open'],
    send: (event: ViewEvent) => void,
  ): View {
    const { id } = this.sessions.get(session);
    const audience = this.audiences.get(id) ?? { views: new Set(), sizes: new SizeHolders() };
    this.audiences.set(id, audience);
    const view = new View({ sessionId: id, windowId, history, keepSize, keeper: this.keeper, table: this.table, send });
    audience.views.add(view);
    if (!keepSize) audience.sizes.fit(windowId, size);
    if (claim && !keepSize) audience.sizes.claimIfFree(windowId);
    this.refresh(id);
    return view;
  }

  /** Its window stays in charge of the size, so that switching away and back resizes nothing. */
  close(view: View): void {
    view.close();
    this.audiences.get(view.sessionId)?.views.delete(view);
  }

  fit({ sessionId, windowId, keepSize }: View, size: TerminalSize, take: boolean): void {
    const sizes = this.audiences.get(sessionId)?.sizes;
    if (!sizes || keepSize) return;
    sizes.fit(windowId, size);
    if (take) sizes.take(windowId);
    this.refresh(sessionId);
  }

  /** Offers all input to `takes` first. What it takes, it writes to the terminal itself, or drops. */
  divertInput(takes: (input: ViewInput) => boolean): void {
    this.diverts = takes;
  }

  input(view: View, data: string, binary: boolean | undefined): void {
    const { sessionId, windowId } = view;
    const sizes = this.audiences.get(sessionId)?.sizes;
    if (!sizes) return;
    const record = this.sessions.get(sessionId);
    const terminal = liveTerminal(record);
    if (!terminal) return;
    const kind = inputKind(data);
    if (sizes.holder !== windowId) {
      // Every window reports its own focus, and a program must hear only one of them.
      if (kind === 'focus') return;
      if (kind === 'keys' && !view.keepSize) {
        sizes.take(windowId);
        this.refresh(sessionId);
      }
    }
    if (!this.diverts({ view, record, data, binary })) this.keeper.notify('write', { terminal, data, binary });
    if (kind === 'keys') this.typed.emit(sessionId);
    if (data.endsWith(PASTE_END)) this.pasted.emit(sessionId);
  }

  windowLeft(windowId: string): void {
    for (const [sessionId, { sizes }] of this.audiences) {
      const held = sizes.holder === windowId;
      sizes.leave(windowId);
      if (held) this.refresh(sessionId);
    }
  }

  /** Resizes first, so that a new view's snapshot already has its size. */
  private refresh(sessionId: string): void {
    const audience = this.audiences.get(sessionId);
    if (!audience) return;
    const record = this.sessions.get(sessionId);
    const terminal = liveTerminal(record);
    const { size, holder } = audience.sizes;
    if (terminal && size) this.keeper.notify('resize', { terminal, size });
    for (const view of audience.views) {
      view.follow(record);
      view.tellHolder(holder);
    }
  }
}
