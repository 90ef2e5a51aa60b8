import type { Terminal } from '@xterm/xterm';

type Extension = (xterm: Terminal, session: string) => void;

export const extensions: Extension[] = [];

/** Lets another feature add to each terminal as it is made. What it registers ends with that terminal. */
export const extendTerminals = (extension: Extension) => void extensions.push(extension);
