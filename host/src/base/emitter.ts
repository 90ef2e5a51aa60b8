export type Unsubscribe = () => void;

/** The listening half of an emitter, which is all that its owner makes public. */
export type Listen<Value> = (listener: (value: Value) => void) => Unsubscribe;

export class Emitter<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>();

  readonly listen: Listen<Value> = (listener) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  emit(value: Value): void {
    for (const listener of [...this.listeners]) listener(value);
  }
}
