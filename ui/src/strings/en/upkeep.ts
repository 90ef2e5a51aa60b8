export const upkeep = {
  'upkeep.show': 'Version and updates…',
  'upkeep.help': 'Belay looks for an update only when you ask, unless you turn on the daily check in Settings.',
  'upkeep.check': 'Check for updates',
  'upkeep.upToDate': 'Belay is up to date.',
  'upkeep.available': 'An update is available',
  'upkeep.availableHelp': 'Install {{version}} from a terminal. Your agents keep running.',
  'upkeep.changes': 'What has changed',
  'upkeep.hostOutdated': 'A restart is due',
  'upkeep.hostOutdatedHelp':
    'Another build was installed while this one ran. A restart keeps every agent, and this window then reloads.',
  'upkeep.keeperOutdated': 'The keeper is outdated',
  'upkeep.keeperOutdatedHelp':
    'The process that holds your terminals is from before the last update. It goes on working, and is replaced once no session runs.',
  'upkeep.damaged': 'A damaged database was set aside',
  'upkeep.damagedHelp':
    'An empty one took its place. Restore a backup as `docs/upkeep.md` describes, or remove this folder to go on without it:',
  'upkeep.upgraded': 'Belay has been updated.',
  'upkeep.reloadHelp': 'Reload this window when you are done here.',
  'upkeep.reload': 'Reload',
  'settingGroup.updates': 'Updates',
} as const;
