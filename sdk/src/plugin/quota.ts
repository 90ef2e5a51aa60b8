export type QuotaRung = object;
