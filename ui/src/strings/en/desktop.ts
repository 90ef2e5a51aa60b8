export const desktop = {
  'desktop.quit': 'Quit Belay…',
  'desktop.quitTitle': 'Quit Belay?',
  'desktop.quitTitleOn': 'Quit Belay on {{machine}}?',
  'desktop.quitHelp':
    'Every session is ended and parked, and can be resumed later. To leave the agents running, close the window instead.',
  'desktop.quitNow': 'Quit',
  'desktop.quitAnyway': 'Quit anyway',
  'desktop.stillBusy_one': '{{count}} session is still at work, and will be cut off.',
  'desktop.stillBusy_other': '{{count}} sessions are still at work, and will be cut off.',
  'desktop.busyList': 'Still at work',
  'desktop.hasQuit': 'Belay has quit',
  'desktop.hasQuitHelp': 'Its sessions are parked. You can close this page, or start Belay again:',
  'desktop.keptRunning': 'Your agents kept running while the window was closed.',
  'desktop.keptRunningHelp': 'Only quitting ends them.',
} as const;
