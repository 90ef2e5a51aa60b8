export function installReview(): void {}
