export type UsageRung = object;
