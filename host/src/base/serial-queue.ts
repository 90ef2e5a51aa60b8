/** Runs tasks one after another. A failed task fails only its own caller. */
export class SerialQueue {
  private tail: Promise<unknown> = Promise.resolve();

  run<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.tail.then(task);
    this.tail = result.catch(() => undefined);
    return result;
  }
}

/** One serial queue for each key, kept only while it has work. */
export class KeyedQueue {
  private readonly queues = new Map<string, { queue: SerialQueue; tasks: number }>();

  async run<Result>(key: string, task: () => Result | Promise<Result>): Promise<Result> {
    const entry = this.queues.get(key) ?? { queue: new SerialQueue(), tasks: 0 };
    this.queues.set(key, entry);
    entry.tasks += 1;
    try {
      return await entry.queue.run(task);
    } finally {
      entry.tasks -= 1;
      if (entry.tasks === 0) this.queues.delete(key);
    }
  }
}
