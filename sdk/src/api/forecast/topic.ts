/** Out of date whenever a checkout's forecast changes. */
export const forecastTopic = (checkout: string) => `forecast ${checkout}`;
