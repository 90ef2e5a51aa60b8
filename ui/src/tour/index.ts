export function installTour(): void {}
