/** Apart from the schemas, so that the window can use it without loading zod. */
export const forecastTopic = (checkout: string) => `forecast ${checkout}`;
