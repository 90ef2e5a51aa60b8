import { BelayError, type Forecast } from '@belay/sdk';
import { inject, singleton } from 'tsyringe';
import { forecastPrompt } from '../agent-text';
import { Locator } from '../checkouts';
import { Deliveries } from '../delivery';
import type { Handlers } from '../operations';
import { Settings } from '../settings';
import { Forecaster } from './forecaster';

@singleton()
export class ForecastFeature {
  constructor(
    @inject(Forecaster) private readonly forecaster: Forecaster,
    @inject(Locator) private readonly locator: Locator,
    @inject(Deliveries) private readonly deliveries: Deliveries,
    @inject(Settings) private readonly settings: Settings,
  ) {}

  readonly handlers = {
    'forecast.show': ({ fresh, ...where }) => {
      const { checkout } = this.locator.checkout(where);
      return fresh ? this.fresh(checkout) : this.forecaster.last(checkout);
    },

    'forecast.tell': async ({ session }) => {
      const forecast = await this.fresh(this.locator.checkout({ session }).checkout);
      if (forecast.conflicts.length === 0)
        throw new BelayError(
          'wrong_state',
          forecast.problem ?? 'No conflict is in sight now, so there is nothing to tell.',
        );
      this.deliveries.add(session, forecastPrompt(forecast.conflicts, this.settings.get('agents.language')));
      return forecast;
    },
  } satisfies Handlers;

  start(): void {
    this.forecaster.start();
  }

  private async fresh(checkout: string): Promise<Forecast> {
    const forecast = await this.forecaster.fresh(checkout);
    if (forecast) return forecast;
    throw new BelayError('not_found', `${checkout} is in no open project. Add it with \`belay project add\`.`);
  }
}
