export type ProfileRung = object;
