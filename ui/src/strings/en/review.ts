export const review = {
  'group.dock': 'Dock',
  'dock.name': 'Dock',
  'dock.toggle': 'Show or hide the dock',
  'dock.close': 'Close the dock',
  'dock.resize': 'Width of the dock',

  'code.lineCut': '… and {{count}} more characters',
} as const;
