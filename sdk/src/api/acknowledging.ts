/** Well below what a viewer must be down to, 128 K, before the keeper takes it as caught up. */
const BATCH_LENGTH = 32 * 1024;

/** Adds up the lengths that a view has drawn, and passes them on in batches, so that an echo costs no message more. */
export function batchAcknowledgements(send: (length: number) => void): (length: number) => void {
  let owed = 0;
  return (length) => {
    owed += length;
    if (owed < BATCH_LENGTH) return;
    send(owed);
    owed = 0;
  };
}
