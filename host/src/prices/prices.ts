import { createHash } from 'node:crypto';
import path from 'node:path';
import { BelayError, messageOf } from '@belay/sdk';
import type { Provider } from '@pydantic/genai-prices';
import { inject, singleton } from 'tsyringe';
import { readTextIfPresent, stampOf, writePrivateFile } from '../base';
import { Home, Installation } from '../home';
import { loadLibrary } from './library';
import { readOverrides } from './overrides';
import { PriceList } from './price-list';

const DOWNLOAD_TIMEOUT_MS = 30_000;

export const downloadedPricesIn = (home: Home): string => path.join(home.root, 'prices-downloaded.json');

export interface CurrentPrices {
  /** Changes whenever an estimate might. */
  edition: string;
  problems: string[];
  /** Loads the library the first time. */
  list(): Promise<PriceList>;
}

/** Where prices come from: the user's file, then the last download or else the library as it was bundled. For the worker. */
@singleton()
export class Prices {
  private readonly downloaded: string;
  private latest: CurrentPrices | undefined;

  constructor(
    @inject(Home) private readonly home: Home,
    @inject(Installation) private readonly installation: Installation,
  ) {
    this.downloaded = downloadedPricesIn(home);
  }

  current(): CurrentPrices {
    const overrides = readOverrides(path.join(this.home.root, 'prices.json'));
    const ingredients = [overrides, stampOf([this.downloaded, this.installation.scanWorker])];
    const edition = createHash('sha1').update(JSON.stringify(ingredients)).digest('base64');
    if (this.latest?.edition === edition) return this.latest;

    const problems = [...overrides.problems];
    let list: Promise<PriceList> | undefined;
    const load = async () => {
      const library = await loadLibrary();
      try {
        library.use(this.savedDownload());
      } catch (error) {
        library.use(undefined);
        problems.push(`${this.downloaded} is not used (${messageOf(error)}). \`belay prices refresh\` replaces it.`);
      }
      return new PriceList(overrides, library.calcPrice);
    };
    return (this.latest = { edition, problems, list: () => (list ??= load()) });
  }

  /** Saves nothing unless the library takes it. */
  async refresh(from: string): Promise<{ url: string; models: number }> {
    const library = await loadLibrary();
    const url = from || library.url;
    try {
      const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
      if (!response.ok) throw new Error(`it answered ${response.status}`);
      const providers: unknown = await response.json();
      const models = library.check(providers);
      writePrivateFile(this.downloaded, JSON.stringify({ version: this.installation.version, providers }));
      return { url, models };
    } catch (error) {
      const reason = messageOf((error as Error).cause ?? error);
      const message = `No prices came from ${url} (${reason}). The earlier ones stay; check the network and \`prices.url\`.`;
      throw new BelayError('unsupported', message, { cause: error });
    }
  }

  /** A download by an earlier Belay is probably older than what this one came with. */
  private savedDownload(): Provider[] | undefined {
    const saved = JSON.parse(readTextIfPresent(this.downloaded) ?? '{}') as { version?: string; providers: Provider[] };
    return saved.version === this.installation.version ? saved.providers : undefined;
  }
}
