export type Unsubscribe = () => void;

/** The listening half of an emitter, which is all that its owner makes public. */
export type Listen<Value> = (listener: (value: Value) => void) => Unsubscribe;

export class Emitter<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>();

  private readonly pending: Value[] = [];

  readonly listen: Listen<Value> = (listener) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** What a listener emits in its turn waits for the others, so that all hear the values in one order. */
  emit(value: Value): void {
    if (this.pending.push(value) > 1) return;
    try {
      for (const next of this.pending) for (const listener of [...this.listeners]) listener(next);
    } finally {
      this.pending.length = 0;
    }
  }
}
