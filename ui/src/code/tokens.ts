export type TokenKind = 'keyword' | 'string' | 'comment' | 'constant' | 'name' | 'type' | 'property';

/** A coloured part of a line, by its offsets there. */
export interface Token {
  start: number;
  end: number;
  kind: TokenKind;
}

export interface TokenRequest {
  id: number;
  path: string;
  text: string;
}

export interface TokenReply {
  id: number;
  /** For each line. Empty where the language is not known. */
  lines: Token[][];
}
