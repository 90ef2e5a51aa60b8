export { ForecastFeature } from './forecast-feature';
