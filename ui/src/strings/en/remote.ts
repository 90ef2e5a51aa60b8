export const remote = {
  'remote.runsOn': 'Runs on {{machine}}, through ssh',
  'remote.appName': 'Belay on {{machine}}',
  'remote.title': '{{name}} · Belay on {{machine}}',
  'remote.lostHelp': 'Agents keep running, but keys are not sent. If this lasts, run `belay ssh {{machine}}` again.',
} as const;
