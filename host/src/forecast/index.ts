export { ForecastOperations } from './forecast-operations';
export { Forecaster } from './forecaster';
