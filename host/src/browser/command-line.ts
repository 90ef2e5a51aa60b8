import type { Cli } from '../cli';
import { hasDisplay } from './default-browser';
import { showWindow, type Shown } from './show-window';

const LEAD_IN: Record<Shown['window'], string> = {
  opened: 'is open in its own window. For another browser',
  raised: 'was open already, and its window is now in front. For another browser',
  browser: 'is opening in your browser. For another one',
  none: 'is running. Open it at',
};

/** From the database, since asking a host would start one here for a window that shows another machine's. */
async function browserSetting({ home }: Cli): Promise<string> {
  if (!hasDisplay(process.env)) return '';
  const { queryForeignDatabase } = await import('../store');
  const sql = "SELECT value ->> '$' AS value FROM settings WHERE project = '' AND key = 'desktop.browser'";
  const rows = await queryForeignDatabase(home.database, sql).catch(() => undefined);
  const { value } = (rows?.[0] ?? {}) as { value?: unknown };
  return typeof value === 'string' ? value : '';
}

/** Shows the window for a command. `link` makes a new sign-in link each time. */
export async function showWindowFor(cli: Cli, link: () => Promise<string>): Promise<Shown & { url: string }> {
  const shown = await showWindow({ home: cli.home, link: await link(), setting: await browserSetting(cli) });
  // A link signs in one browser, so the one that is printed is not the one that was handed over.
  return { ...shown, url: await link() };
}

export const describeWindow = (subject: string, window: Shown['window'], url: string) =>
  `${subject} ${LEAD_IN[window]}: ${url}`;
