interface Step {
  name: 'start' | 'watch' | 'review' | 'find';
  /** The part of the window that it is about. */
  outlines?: 'sidebar' | 'stage';
  /** By id. Each is listed with the keys that it has now. */
  commands: string[];
}

export const STEPS: Step[] = [
  { name: 'start', outlines: 'stage', commands: ['project.add', 'session.new'] },
  { name: 'watch', outlines: 'sidebar', commands: ['navigation.nextWaiting', 'navigation.next'] },
  { name: 'review', commands: ['review.show'] },
  { name: 'find', commands: ['window.palette', 'window.shortcuts'] },
];
