import { isDeepStrictEqual } from 'node:util';
import { BelayError, CONTROLS, type Control, type ControlRung } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { Kernel } from '../kernel';
import { hasProcess, Sessions, type SessionRecord } from '../sessions';
import { Orders } from './orders';

/** How each refusal ends, after the provider's name. */
const LACKS: Record<Exclude<Control, 'prompt'>, string> = {
  command: 'takes no slash command from Belay. Give it in the terminal.',
  interrupt: 'cannot be interrupted by Belay. Stop it in the terminal.',
  answer: 'takes no answer from Belay. Answer it in the terminal.',
  ask: 'takes no side questions. `belay send` asks it in a turn of its own.',
  tune: 'cannot change its model or effort for one running session. Use its own picker, or open another session.',
  note: 'takes no notes outside a turn. `belay prompt` tells it in a turn of its own.',
};

const takesOrder = ({ orders = [] }: ControlRung, control: Control) => orders.some((type) => type === control);

/** The routes that need no module inside the CLI. */
function outerRoutes(rung: ControlRung, { conversationId }: SessionRecord): Partial<Record<Control, unknown>> {
  return {
    prompt: conversationId !== null && rung.queue,
    command: rung.slashCommands,
    interrupt: rung.interrupt,
    answer: rung.choose,
    tune: rung.tune,
  };
}

/** How each session can be steered: derived from its plugin, and from whether its module listens. */
@singleton()
export class Controls {
  constructor(
    @inject(Sessions) private readonly sessions: Sessions,
    @inject(Kernel) private readonly kernel: Kernel,
    @inject(Orders) private readonly orders: Orders,
  ) {}

  start(): void {
    this.sessions.onChanged(({ id }) => this.publish(id));
    this.orders.onListenerChanged((id) => this.publish(id));
    for (const { id } of this.sessions.all()) this.publish(id);
  }

  rungOf({ run }: SessionRecord): ControlRung {
    return this.kernel.plugins.get(run.provider)?.rungs.control ?? {};
  }

  providerName({ run }: SessionRecord): string {
    return this.kernel.plugins.get(run.provider)?.plugin.name ?? run.provider;
  }

  /** Whether a module is there to take this order now. */
  obeys(record: SessionRecord, control: Control): boolean {
    return takesOrder(this.rungOf(record), control) && this.orders.isListening(record.id);
  }

  /** Throws unless the session's provider has some route for this. */
  require(record: SessionRecord, control: keyof typeof LACKS): void {
    const rung = this.rungOf(record);
    if (takesOrder(rung, control) || outerRoutes(rung, record)[control]) return;
    throw new BelayError('unsupported', `${this.providerName(record)} ${LACKS[control]}`);
  }

  private publish(id: string): void {
    const record = this.sessions.find(id);
    if (!record) return;
    const outer = outerRoutes(this.rungOf(record), record);
    const controls = CONTROLS.filter((each) => hasProcess(record) && (outer[each] || this.obeys(record, each)));
    if (!isDeepStrictEqual(controls, record.facets?.controls ?? [])) this.sessions.setFacets(id, { controls });
  }
}
