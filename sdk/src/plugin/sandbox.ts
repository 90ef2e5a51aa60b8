export type SandboxRung = object;
