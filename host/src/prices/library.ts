import type { Provider } from '@pydantic/genai-prices';
import { z } from 'zod';

const rate = z.union([
  z.number().min(0),
  z.object({ base: z.number(), tiers: z.array(z.object({ start: z.number(), price: z.number() })) }),
]);
const rates = z.record(z.string(), rate.nullish());
/** What pricing relies on, and the library does not check. */
const providersSchema = z
  .array(
    z.object({
      id: z.string(),
      models: z.array(
        z.object({
          id: z.string(),
          match: z.object({}),
          prices: z.union([z.array(z.object({ prices: rates })).min(1), rates]),
        }),
      ),
    }),
  )
  .min(1);

/** The library holds one list of prices for the whole thread. It is a megabyte of code, so it is loaded when needed. */
async function load() {
  const { calcPrice, updatePrices, waitForUpdate, REMOTE_DATA_JSON_URL } = await import('@pydantic/genai-prices');
  const bundled = await waitForUpdate();
  let inUse = bundled;
  const set = (providers: Provider[] | null) => updatePrices(({ setProviderData }) => setProviderData(providers));

  /** Gives the number of models, or throws. */
  function check(providers: unknown): number {
    const { data } = providersSchema.safeParse(providers);
    if (!data) throw new Error('it is not a list of prices');
    try {
      set(providers as Provider[]);
    } finally {
      set(inUse);
    }
    return data.reduce((count, { models }) => count + models.length, 0);
  }

  return {
    calcPrice,
    url: REMOTE_DATA_JSON_URL,
    check,
    /** Nothing stands for the bundled list. */
    use(providers: Provider[] | undefined): void {
      if (providers) check(providers);
      if ((providers ?? bundled) !== inUse) set((inUse = providers ?? bundled));
    },
  };
}

let library: ReturnType<typeof load> | undefined;

export const loadLibrary = () => (library ??= load());
