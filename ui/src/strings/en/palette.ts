export const palette = {
  'palette.title': 'Search everything',
  'palette.hint': 'Sessions, commands, files, settings, or what was said',
  'palette.nothing': 'Nothing matches.',
  'palette.sessions': 'Sessions',
  'palette.projects': 'Projects',
  'palette.commands': 'Commands',
  'palette.presets': 'Start a preset',
  'palette.files': 'Files',
  'palette.settings': 'Settings',
  'palette.said': 'What was said',
} as const;
