export type ControlRung = object;
