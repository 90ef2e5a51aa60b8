import { tokenize } from './tokenize';
import type { TokenReply, TokenRequest } from './tokens';

addEventListener('message', ({ data: { id, path, text } }: MessageEvent<TokenRequest>) => {
  postMessage({ id, lines: tokenize(path, text) } satisfies TokenReply);
});
