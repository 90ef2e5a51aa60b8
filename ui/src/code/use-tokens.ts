import { useEffect, useReducer } from 'react';
import type { Token, TokenReply, TokenRequest } from './tokens';

/** A text as one object, which stands for it in the cache. */
export interface Source {
  path: string;
  text: string;
}

/** Colouring more would keep every other file waiting for seconds. */
const MOST_CHARACTERS = 1_000_000;

const asked = new WeakMap<Source, Promise<void>>();
const known = new WeakMap<Source, Token[][]>();
const waiting = new Map<number, (lines: Token[][]) => void>();
let worker: Worker | undefined;
let lastId = 0;

/** The grammars load only once code is shown, and run off the thread that carries keystrokes. */
function startWorker(): Worker {
  const started = new Worker(new URL('./token-worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data: { id, lines } }: MessageEvent<TokenReply>) => {
    waiting.get(id)?.(lines);
    waiting.delete(id);
  });
  return started;
}

function colour(source: Source): Promise<void> {
  const id = ++lastId;
  (worker ??= startWorker()).postMessage({ id, path: source.path, text: source.text } satisfies TokenRequest);
  return new Promise<Token[][]>((resolve) => waiting.set(id, resolve)).then((lines) => void known.set(source, lines));
}

/** The syntax colours of each line, once they are known. Any number of rows may ask for the same source. */
export function useTokens(source: Source | undefined): Token[][] | undefined {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const lines = source && known.get(source);
  useEffect(() => {
    if (!source || lines || source.text.length > MOST_CHARACTERS) return;
    const colouring = asked.get(source) ?? colour(source);
    asked.set(source, colouring);
    void colouring.then(redraw);
  }, [source, lines]);
  return lines;
}
