export function installSchedule(): void {}
