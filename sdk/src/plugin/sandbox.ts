import type { Launch, LaunchRequest } from './spawn';

/**
 * One of the user's folders that a confined CLI writes to, such as the one with its login. Share the folder and not
 * the file, since a save by rename fails on a file that is shared alone.
 *
 * An entry is a path within it, and ends with `/` for a folder. What could be created inside would be no safer than
 * what could be changed, so Belay makes a missing entry: empty, or holding `{}` where it is JSON.
 */
export interface SharedFolder {
  /** Absolute. It is made where it is missing. It can also be a file that is written in place, such as a log. */
  path: string;
  /** What the CLI runs or obeys later: settings, hooks, plugins. A leading `*` matches the entries that exist. */
  readOnly?: readonly string[];
  /** The same, where the CLI must write. The checkout gets an empty folder of its own, or a copy of the file. */
  private?: readonly string[];
  /** What a missing entry is made with, by its name, where the CLI would not accept an empty one. */
  defaults?: Readonly<Record<string, string>>;
}

/** What a confined CLI needs beside its checkout, a private home and its own program. Paths are absolute. */
export interface SandboxNeeds {
  shared?: readonly SharedFolder[];
  /** Files and folders that it may read, where they exist. */
  readOnly?: readonly string[];
  /** Files in the user's home that the private home gets a copy of, whenever the original is newer. Never a login. */
  copies?: readonly string[];
  /** The user's variables that it gets. A trailing `*` matches a prefix. */
  variables?: readonly string[];
}

export interface SandboxFacts {
  /** Whether a sandbox of the CLI's own can start inside Belay's. */
  nests: boolean;
}

/** Without this rung a CLI can be confined too, but finds neither its login nor its settings. A throw refuses the launch. */
export interface SandboxRung {
  needs: (request: LaunchRequest) => SandboxNeeds | Promise<SandboxNeeds>;
  /** Amends a launch that will be confined. It runs after `profile.carry` and `trust.carry`. */
  adapt?: (launch: Launch, request: LaunchRequest, facts: SandboxFacts) => Launch | Promise<Launch>;
}

/** For `variables`, where a CLI works with any vendor's models: the usual names of their keys. No cloud's is among them. */
export const MODEL_KEY_VARIABLES: readonly string[] = [
  ...['ANTHROPIC_*', 'OPENAI_*', 'AZURE_OPENAI_*', 'GEMINI_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY'],
  ...['CEREBRAS', 'DEEPSEEK', 'GROQ', 'MISTRAL', 'OPENROUTER', 'XAI', 'ZAI'].map((vendor) => `${vendor}_API_KEY`),
];
