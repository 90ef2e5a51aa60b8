/** What a launcher starts, and how it is shown. */
export interface LauncherTarget {
  /** Names the files. It differs between homes. */
  name: string;
  title: string;
  /** Runs `belay`, by full paths. */
  command: string[];
}

export interface LauncherFile {
  path: string;
  content: string | Buffer;
  executable?: boolean;
}

/** Where one platform keeps a launcher, and what it holds. */
export interface LauncherPlan {
  /** The files or folders that show Belay among the applications. */
  places: string[];
  /** `icon` is a PNG of 512 pixels. */
  files(icon: Buffer): LauncherFile[];
  /** Starts the host at login. */
  atLogin: LauncherFile;
}
